import { useSignal } from '@preact/signals';
import { clamp, nearestWhole, type Range } from '../../sim/range.ts';
import { parseNumber } from '../../text/numbers.ts';

/** A number being typed: shared by its field and by the button that acts on it. */
export interface NumberEntry {
  readonly range: Range;
  readonly text: string;
  readonly value: number | undefined;
  readonly refused: boolean;
  type(text: string): void;
  /** The number to act on, which the field then shows; or nothing, and the field says why. */
  take(): number | undefined;
  nudge(by: number): void;
}

/** A number out of range stands for the nearest in range, unless it is too small and `refusesLess` is set. */
export function useNumberEntry(
  range: Range,
  saved: () => string,
  save: (text: string) => Promise<unknown>,
  { refusesLess = false } = {},
): NumberEntry {
  // Keys come faster than saves, so the newest text overrides the saved one until it lands.
  const draft = useSignal<{ text: string } | undefined>(undefined);
  const refusedText = useSignal<string | undefined>(undefined);
  const text = (): string => draft.value?.text ?? saved();

  function value(): number | undefined {
    const typed = parseNumber(text());
    if (typed === undefined || (refusesLess && typed < range.min)) return undefined;
    return nearestWhole(typed, range);
  }

  function type(next: string): void {
    const typed = { text: next };
    draft.value = typed;
    refusedText.value = undefined;
    save(next).then(() => {
      if (draft.peek() === typed) draft.value = undefined;
    });
  }

  return {
    range,
    text: text(),
    value: value(),
    refused: refusedText.value === text(),
    type,
    take() {
      const used = value();
      if (used === undefined) refusedText.value = text();
      else if (`${used}` !== text()) type(`${used}`);
      return used;
    },
    nudge: (by) => type(`${clamp((value() ?? range.min - by) + by, range)}`),
  };
}
