import type { VNode } from 'preact';
import { SETTINGS, type Speed } from '../../../sim/career/settings.ts';
import { queueOf } from '../../../sim/career/shop/today.ts';
import { shopText as text } from '../../../text/career/shop.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { usePlay } from '../play.ts';
import type { Clock } from './use-clock.ts';

export function Controls({ clock: { started } }: { clock: Clock }): VNode {
  const play = usePlay();
  const { today } = play.career;
  const chosen = started.value && play.game.state.value.speed;
  const cannotServe = started.value ? play.whyNot({ type: 'serve' }) : undefined;
  const queuing = queueOf(today).length;

  async function runAt(speed: Speed): Promise<void> {
    started.value = await play.act({ type: 'setSpeed', speed });
  }

  function toggle(on: boolean): void {
    started.value = on;
  }

  return (
    <div class="controls" data-focus-heir>
      {/* One button for both, so that the thumb and the keyboard's focus can stay where they are. */}
      <Button
        look={started.value ? 'green' : 'accent'}
        whyNot={cannotServe && 'cannot-serve'}
        onClick={() => (started.value ? play.game.act({ type: 'serve' }) : toggle(true))}
      >
        <span key={started.value}>{started.value ? text.serve : text.start}</span>
        {started.value && queuing > 0 && (
          <small key={queuing} aria-hidden="true">
            {text.waiting(queuing)}
          </small>
        )}
      </Button>
      <p id="cannot-serve" hidden>
        <Live>{cannotServe ?? ''}</Live>
      </p>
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
        <button
          type="button"
          aria-pressed={today.doorHeld}
          onClick={() => play.act({ type: 'holdDoor', held: !today.doorHeld })}
        >
          {text.holdDoor}
        </button>
      </div>
    </div>
  );
}
