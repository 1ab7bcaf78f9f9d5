import './scene.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Played } from '../../../sim/career/core/scenes.ts';
import { SCENES, type SceneId } from '../../../sim/career/scenes/all.ts';
import { sceneHeadings, storyText } from '../../../text/bundles/career/scenes/common.ts';
import type { Script } from '../../../text/script.ts';
import { Button } from '../../parts/button.tsx';
import { addressOf, goTo } from '../addresses.ts';
import { ChooseTitle } from '../books/choose-title.tsx';
import { describeGains } from '../gains.ts';
import { givenName } from '../own/names.ts';
import { NewLook } from '../own/new-look.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { type Beat, beatsOf } from './beats.ts';
import { LOOKS, peopleNames } from './people.ts';
import { Said, type Speakers } from './said.tsx';
import type { Telling } from './telling.ts';

interface Props {
  id: SceneId;
  script: Script<string, string>;
  beats: readonly Beat[];
  speakers: Speakers;
}

function Choices({ id, script }: Pick<Props, 'id' | 'script'>): VNode {
  const play = usePlay();
  const { choice } = SCENES[id];
  const { ask = '', replies } = script.choice ?? {};
  return (
    <div class="stack replies">
      {choice && 'replies' in choice ? (
        choice.replies.map((reply) => (
          <Button key={reply} onClick={() => play.act({ type: 'replyInScene', scene: id, reply })}>
            {replies?.[reply]}
          </Button>
        ))
      ) : (
        <ChooseTitle
          heading={sceneHeadings.value[id].title}
          help={ask}
          titles={play.career.books.known}
          actionFor={(book) => ({ type: 'offerInScene', scene: id, book })}
        >
          {storyText.value.chooseBook}
        </ChooseTitle>
      )}
    </div>
  );
}

function Reading({ id, script, beats, speakers, line }: Props & { line: number }): VNode {
  const text = storyText.value;
  const play = usePlay();
  const beat = beats[line] as Beat;
  const isLast = line === beats.length - 1;
  const turnTo = (to: number): unknown => play.act({ type: 'turnToLine', scene: id, line: to });
  return (
    <div class="card scene-card">
      <div class="scene-beat" aria-live="polite">
        <div key={`${line} ${beat.kind}`}>
          {beat.kind === 'choice' && <p class="narration">{script.choice?.ask}</p>}
          <Said beat={beat} speakers={speakers} size={72} />
        </div>
      </div>
      {beat.kind === 'choice' && <Choices id={id} script={script} />}
      <div class="scene-turns">
        {line > 0 && <Button onClick={() => turnTo(line - 1)}>{text.back}</Button>}
        {beat.kind !== 'choice' && (
          <Button look="accent" onClick={() => (isLast ? play.act({ type: 'endScene', scene: id }) : turnTo(line + 1))}>
            <span key={isLast}>{isLast ? text.finish : text.next}</span>
          </Button>
        )}
      </div>
    </div>
  );
}

function Outcome({ id, script, ended }: Pick<Props, 'id' | 'script'> & { ended: NonNullable<Played['ended']> }): VNode {
  const gains = describeGains(ended.gains);
  return (
    <div class="card stack closing-words">
      {script.outcome && <p class="tale">{script.outcome}</p>}
      {gains && <p class="gains">{gains}</p>}
      <NewLook scene={id} />
      <Button look="accent" onClick={() => goTo('toko')}>
        {storyText.value.playOn}
      </Button>
    </div>
  );
}

/** Plays a scene from where it was left, beginning it if need be. One that is over is laid out whole. */
export function ScenePage({ id, telling }: { id: SceneId; telling: Telling }): VNode | null {
  const text = storyText.value;
  const play = usePlay();
  const played = play.career.scenes[id];
  const begin = { type: 'beginScene', scene: id } as const;
  useLayoutEffect(() => void (played || play.whyNot(begin) || play.act(begin)), [id, !played]);
  if (!played) return null;

  const { Picture, Afterword, extras } = telling;
  const script = telling.scripts.value[id];
  const { title } = sceneHeadings.value[id];
  const beats = beatsOf(script, played);
  const line = played.ended ? Infinity : Math.min(played.line, beats.length - 1);
  const beat = beats[line];
  const moment = { id, played, line, label: title, speaker: beat?.kind === 'line' ? beat.line[0] : undefined };
  const speakers: Speakers = {
    names: { ...peopleNames(), ...script.extras, owner: givenName({ own: played.stage }, 'owner') ?? text.you },
    looks: { ...LOOKS, ...extras, owner: ownerLooks(play.career) },
  };
  return (
    <div class="spread scene">
      <div class="stack">
        <div class="place-head">
          <FocusedHeading key={!played.ended}>{title}</FocusedHeading>
          {!played.ended && <a href={addressOf('toko')}>{text.later}</a>}
        </div>
        <div class="picture">
          <Picture {...moment} />
        </div>
      </div>
      {played.ended ? (
        <div class="stack">
          <Outcome id={id} script={script} ended={played.ended} />
          {Afterword && <Afterword {...moment} />}
          <Panel title={text.whole}>
            <div class="transcript">
              {beats.map((each, at) => (
                <Said key={at} beat={each} speakers={speakers} size={44} />
              ))}
            </div>
          </Panel>
        </div>
      ) : (
        <Reading id={id} script={script} beats={beats} speakers={speakers} line={line} />
      )}
    </div>
  );
}
