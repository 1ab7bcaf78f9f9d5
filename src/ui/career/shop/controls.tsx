import './controls.css';
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SETTINGS, type Speed } from '../../../sim/career/content/settings.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { type Shelf, shelfOf } from '../../../sim/career/core/shelf.ts';
import type { Stop } from '../../../sim/career/day/hurry.ts';
import { needsOrdering } from '../../../sim/career/shop/restock.ts';
import { isQueueUnattended } from '../../../sim/career/shop/tills.ts';
import { goodsText, shopText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';
import { usePlay } from '../play.ts';
import { hintsFor } from './hints.ts';
import type { Hours } from './use-hours.ts';

/** Why the hurry stopped, for as long as that is so. */
function describeStop(career: Career, stop: Stop | undefined): string | false {
  const text = shopText.value.stops;
  switch (stop?.why) {
    case 'reader':
      return career.today.askers.includes(stop.ask) && text.reader;
    case 'emptyShelf':
      return (
        needsOrdering(career, shelfOf(career, stop.shelf) as Shelf) &&
        text.emptyShelf(goodsText.value[stop.shelf].short)
      );
    case 'queue':
      return isQueueUnattended(career) && text.queue;
    default:
      return !!stop && text.closingTime;
  }
}

/** All that stands under the picture: one main button, the desk's lid, and the speeds. */
export function Controls({ hours, isAtDesk }: { hours: Hours; isAtDesk: Signal<boolean> }): VNode {
  const text = shopText.value;
  const play = usePlay();
  const { career } = play;
  const { started, isHurrying, stop, setRunning, hurry } = hours;
  const chosen = started.value && play.game.state.value.speed;
  const isOpen = started.value || isHurrying || (play.hasRun.value && career.today.minute > 0);
  const why = describeStop(career, stop.value);
  const [hint] = hintsFor(career);
  const isUrged =
    !isAtDesk.value && (hint === 'order' || hint === 'till' || (!!why && stop.value?.why === 'emptyShelf'));

  async function runAt(speed: Speed): Promise<void> {
    setRunning(!!(await play.act({ type: 'setSpeed', speed })));
  }

  function toggleDesk(): void {
    isAtDesk.value = !isAtDesk.value;
  }

  const controls = (): VNode => (
    <div class="controls" data-focus-heir>
      {/* One button for both, so that the thumb and the keyboard's focus can stay where they are. */}
      <Button look="accent" onClick={() => (isOpen ? hurry() : setRunning(true))}>
        <span key={isOpen}>{isOpen ? text.hurry : text.start}</span>
        {why && (
          <small key={why} aria-hidden="true">
            {why}
          </small>
        )}
      </Button>
      <div class="choice speeds" role="group" aria-label={text.speed}>
        <button type="button" aria-pressed={!chosen && !isHurrying} onClick={() => setRunning(false)}>
          {text.pause}
        </button>
        {SETTINGS.speeds.map((speed) => (
          <button key={speed} type="button" aria-pressed={speed === chosen} onClick={() => runAt(speed)}>
            {speed}×
          </button>
        ))}
      </div>
      <button
        type="button"
        class={isUrged ? 'button ghost urged' : 'button ghost'}
        aria-expanded={isAtDesk.value}
        onClick={toggleDesk}
      >
        {text.desk}
      </button>
      <p class="unseen" aria-live="polite">
        {why && <span key={why}>{why}</span>}
      </p>
    </div>
  );
  return useMemo(controls, [chosen, isOpen, isHurrying, why, isUrged, isAtDesk.value]);
}
