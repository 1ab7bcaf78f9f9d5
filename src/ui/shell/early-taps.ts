interface EarlyTap {
  readonly target: HTMLElement;
  /** What was typed; none for a click. */
  readonly value: string | undefined;
}

declare global {
  interface Window {
    /** On `window`, because the recorder and the game are separate scripts. */
    earlyTaps?: EarlyTap[] | undefined;
  }
}

/** The page shows before its script has arrived. What the player does meanwhile is kept. */
export function recordEarlyTaps(): void {
  window.earlyTaps = [];
  function record(event: Event): void {
    const target = (event.target as Element).closest<HTMLInputElement>(event.type === 'click' ? 'button' : 'input');
    if (target && window.earlyTaps) {
      window.earlyTaps.push({ target, value: event.type === 'click' ? undefined : target.value });
    }
  }
  addEventListener('click', record);
  addEventListener('input', record);
}

export function replayEarlyTaps(): void {
  const taps = window.earlyTaps ?? [];
  window.earlyTaps = undefined;
  for (const { target, value } of taps) {
    if (value === undefined) {
      target.click();
    } else {
      (target as HTMLInputElement).value = value;
      target.dispatchEvent(new Event('input'));
    }
  }
}
