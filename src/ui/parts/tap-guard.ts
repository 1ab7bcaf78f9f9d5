/** From the lift of one tap to the press of the next. It is Android's own limit for a double tap. */
export const DOUBLE_TAP_MS = 300;
/** How far apart two taps may land and still be on one spot. A finger wanders; a mouse hardly does. */
const FINGER_PX = 32;
const MOUSE_PX = 8;

/** A control's `data-repeats`: every tap on it counts, and with `keys` so does each beat of a held key. */
export type Repeats = 'taps' | 'keys';

interface Tap {
  /** The event's own time, which a busy phone doesn't stretch. */
  readonly time: number;
  readonly click: MouseEvent;
  readonly scrolled: number;
  /** As it was at the tap, which may have put another control in its place. */
  readonly repeater: Element | null;
}

function repeaterOf({ target }: Event): HTMLElement | null {
  return (target as Element).closest('[data-repeats]');
}

function isOnSpot({ clientX, clientY, pointerType }: PointerEvent, { click, scrolled, repeater }: Tap): boolean {
  // A control that repeats never scrolls the page, so after a tap on one it is the player who has moved on.
  const travelled = repeater ? scrollY - scrolled : 0;
  const distance = Math.hypot(clientX - click.clientX, clientY - click.clientY + travelled);
  return distance < (pointerType === 'mouse' ? MOUSE_PX : FINGER_PX);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Makes a double tap and a held key act once. The second tap is dropped whatever it meets, since a control
 * that looks unchanged may only be waiting for the first tap's save. Only `data-repeats` lets it through.
 */
export function guardTaps(): void {
  let last: Tap | undefined;
  let isSecond = false;

  function onPress(press: PointerEvent): void {
    isSecond = !!last && press.timeStamp - last.time < DOUBLE_TAP_MS && isOnSpot(press, last);
  }

  /** A field that has slid under the finger must not raise the keyboard. A double click still selects a word. */
  function onFocusing(event: MouseEvent): void {
    if (isSecond && event.target !== last?.click.target) event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    // No pointer made this one: it is a key's, a screen reader's or a script's.
    if (!event.detail) return;
    const repeater = repeaterOf(event);
    if (isSecond && !(repeater && repeater === last?.repeater)) swallow(event);
    last = { time: event.timeStamp, click: event, scrolled: scrollY, repeater };
    isSecond = false;
  }

  /** Space needs no guard: it presses a button only as it is let go. */
  function onKey(event: KeyboardEvent): void {
    const acts = event.key === 'Escape' || (event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement));
    if (event.repeat && acts && repeaterOf(event)?.dataset.repeats !== 'keys') swallow(event);
  }

  function onTyping(): void {
    last = undefined;
  }

  addEventListener('pointerdown', onPress, true);
  addEventListener('mousedown', onFocusing, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  addEventListener('beforeinput', onTyping, true);
}
