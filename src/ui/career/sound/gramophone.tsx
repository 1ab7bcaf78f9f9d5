import type { VNode } from 'preact';
import { keysOf } from '../../../sim/table.ts';
import type { RecordId } from '../../../sound/records.ts';
import { soundText } from '../../../text/bundles/sound.ts';
import { usePlay } from '../play.ts';
import { useChoice, withPart } from './choice.ts';
import { hasGramophone, liftNeedle, onTurntable } from './turntable.ts';

/** The records of a shop that has a gramophone. A second tap takes one off. */
export function Gramophone(): VNode | null {
  const text = soundText.value.gramophone;
  const { game, career } = usePlay();
  const [choice, choose] = useChoice(game);
  if (!hasGramophone(career)) return null;

  function putOn(record: RecordId): void {
    // Whoever puts a record on wants to hear it.
    choose(withPart(choice, 'music', true));
    onTurntable.value = record;
  }

  return (
    <section class="stack" aria-label={text.title}>
      <div>
        <h3>{text.title}</h3>
        <p class="help">{text.help}</p>
      </div>
      <div class="buttons">
        {keysOf(text.records).map((record) => {
          const isOn = record === onTurntable.value;
          return (
            <button
              key={record}
              type="button"
              class={isOn ? 'button dark' : 'button ghost'}
              aria-pressed={isOn}
              onClick={() => (isOn ? liftNeedle() : putOn(record))}
            >
              {text.records[record]}
            </button>
          );
        })}
      </div>
    </section>
  );
}

export function NowPlaying(): VNode | null {
  const text = soundText.value.gramophone;
  const record = onTurntable.value;
  if (!record) return null;
  return (
    <p key={record} class="now-playing help">
      <span aria-hidden="true">♪ </span>
      <span class="unseen">{text.playing} </span>
      {text.records[record]}
    </p>
  );
}
