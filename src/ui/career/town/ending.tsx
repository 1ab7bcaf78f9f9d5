import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import { EndingScene } from '../../../art/town/street/ending-scene.tsx';
import { LAST_QUEST } from '../../../sim/career/content/quests.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { shellText } from '../../../text/bundles/front.ts';
import { grouped } from '../../../text/numbers.ts';
import { Button } from '../../parts/button.tsx';
import { goTo } from '../addresses.ts';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Tale } from '../parts/place.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';

export function Ending(): VNode {
  const text = questText.value;
  const { career } = usePlay();
  const { title, done } = text.quests[LAST_QUEST];
  const { ending } = career.goals;
  const { neighbours } = career.town;
  const guests = neighbours.slice(0, ending?.residents);
  return (
    <div class="spread">
      <div class="picture">
        <EndingScene
          label={title}
          shopName={shellText.value.title}
          owner={ownerLooks(career)}
          crowd={guests.map(({ id }) => CAST[id])}
        />
      </div>
      <div class="stack">
        <div class="card stack closing-words">
          <FocusedHeading>{title}</FocusedHeading>
          <Tale>{done}</Tale>
          {ending && <p class="help">{text.ending.summary(ending.day, grouped(ending.served), ending.residents)}</p>}
          <Button look="accent" onClick={() => goTo('toko')}>
            {text.ending.playOn}
          </Button>
        </div>
        <Panel title={text.ending.guests}>
          {guests.map(({ id }) => (
            <Item
              key={id}
              title={residentText.value[id].name}
              detail={residentText.value[id].epilogue}
              picture={<Portrait looks={CAST[id]} mood="glad" size={48} />}
            />
          ))}
        </Panel>
      </div>
    </div>
  );
}
