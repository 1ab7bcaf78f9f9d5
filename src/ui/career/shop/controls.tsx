import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SETTINGS, type Speed } from '../../../sim/career/content/settings.ts';
import { queueOf, type Today } from '../../../sim/career/core/today.ts';
import { isCalled } from '../../../sim/career/shop/owner.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { shopText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { usePlay } from '../play.ts';
import type { Clock } from './use-clock.ts';

/** How many still need a tap, or else why the queue isn't moving. */
function asideOf(today: Today): string | false {
  const text = shopText.value;
  const uncalled = queueOf(today).filter(({ id }) => !isCalled(today, id)).length;
  if (uncalled) return text.waiting(uncalled);
  return today.task?.kind === 'advise' ? booksText.value.chores.advising : today.task?.kind === 'fill' && text.filling;
}

export function Controls({ clock: { started }, onHurry }: { clock: Clock; onHurry(): void }): VNode {
  const text = shopText.value;
  const play = usePlay();
  const { today, staysAtTill } = play.career;
  const chosen = started.value && play.game.state.value.speed;
  const cannotServe = started.value ? play.whyNot({ type: 'serve' }) : undefined;
  const aside = started.value && asideOf(today);

  async function runAt(speed: Speed): Promise<void> {
    started.value = !!(await play.act({ type: 'setSpeed', speed }));
  }

  async function toggleDoor(): Promise<void> {
    const hadAskers = play.career.today.askers.length > 0;
    const isDone = await play.act({ type: 'holdDoor', held: !today.doorHeld });
    if (isDone && hadAskers) play.say(booksText.value.advice.sentAway);
  }

  function toggle(on: boolean): void {
    started.value = on;
  }

  const controls = (): VNode => (
    <>
      <div class="controls" data-focus-heir>
        {/* One button for both, so that the thumb and the keyboard's focus can stay where they are. */}
        <Button
          look={started.value ? 'green' : 'accent'}
          whyNot={cannotServe && 'cannot-serve'}
          repeats={started.value ? 'taps' : undefined}
          onClick={() => (started.value ? play.game.act({ type: 'serve' }) : toggle(true))}
        >
          <span key={started.value}>{started.value ? text.serve : text.start}</span>
          {aside && (
            <small key={aside} aria-hidden="true">
              {aside}
            </small>
          )}
        </Button>
        <div class="choice at-till">
          <button
            type="button"
            aria-pressed={staysAtTill}
            onClick={() => play.act({ type: 'stayAtTill', stays: !staysAtTill })}
          >
            {booksText.value.chores.stayAtTill}
          </button>
        </div>
        <Button onClick={onHurry}>{text.hurry}</Button>
        <p id="cannot-serve" hidden>
          <Live>{cannotServe ?? ''}</Live>
        </p>
      </div>
      <div class="pace">
        <div class="choice speeds" role="group" aria-label={text.speed}>
          <button type="button" aria-pressed={!chosen} onClick={() => toggle(false)}>
            {text.pause}
          </button>
          {SETTINGS.speeds.map((speed) => (
            <button key={speed} type="button" aria-pressed={speed === chosen} onClick={() => runAt(speed)}>
              {speed}×
            </button>
          ))}
        </div>
        <div class="choice">
          <button type="button" aria-pressed={today.doorHeld} onClick={toggleDoor}>
            {text.holdDoor}
          </button>
        </div>
      </div>
    </>
  );
  return useMemo(controls, [chosen, cannotServe, aside, staysAtTill, today.doorHeld]);
}
