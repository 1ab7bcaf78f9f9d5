import type { VNode } from 'preact';
import { CAST } from '../../../../art/people/cast.ts';
import { Portrait } from '../../../../art/people/figure.tsx';
import { EndingScene } from '../../../../art/town/street/ending-scene.tsx';
import { LAST_QUEST } from '../../../../sim/career/content/quests.ts';
import { questText } from '../../../../text/bundles/career/quests.ts';
import { residentText } from '../../../../text/bundles/career/residents.ts';
import { endingScripts } from '../../../../text/bundles/career/scenes/ending.ts';
import { voiceText } from '../../../../text/bundles/career/voices.ts';
import { grouped } from '../../../../text/numbers.ts';
import { Item, Panel } from '../../parts/item.tsx';
import { usePlay } from '../../play.ts';
import { ownerLooks } from '../../staging.ts';
import type { Moment, Telling } from '../telling.ts';

function Picture({ label, played: { stage } }: Moment<'tamat'>): VNode {
  const crowd = stage.residents.map((id) => CAST[id]);
  return <EndingScene label={label} owner={ownerLooks(usePlay().career)} crowd={crowd} />;
}

function Epilogues({ played }: Moment<'tamat'>): VNode {
  const text = questText.value;
  const { ending } = usePlay().career.goals;
  const figures = ending ? text.ending.summary(ending.day, grouped(ending.served), ending.residents) : undefined;
  return (
    <Panel title={text.ending.guests} help={figures}>
      <p class="tale">{text.quests[LAST_QUEST].done}</p>
      {played.stage.residents.map((id) => (
        <Item
          key={id}
          title={residentText.value[id].name}
          detail={voiceText.value[id].epilogue}
          picture={<Portrait looks={CAST[id]} mood="glad" size={48} />}
        />
      ))}
    </Panel>
  );
}

export const telling: Telling<'tamat'> = { scripts: endingScripts, Picture, Afterword: Epilogues };
