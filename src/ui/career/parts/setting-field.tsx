import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Range } from '../../../sim/range.ts';
import { parseNumber } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { useNumberEntry } from '../../parts/number-entry.ts';
import { NumberField } from '../../parts/number-field.tsx';

export const MAX_TYPED = 8;

interface Props {
  id: string;
  label: string;
  /** Of the shelf that it belongs to. */
  title: string;
  help: string;
  range: Range;
  value: number;
  /**
   * Holds a number back until another digit could not follow, or the player is done with it: nobody may buy at
   * a markup of 12 while 120 is being typed.
   */
  waitsForLastDigit?: boolean;
  onChange(value: number): Promise<unknown>;
}

/** A number that the rules keep. It is saved as it is typed, so that a reload doesn't lose it. */
export function SettingField({ id, label, title, help, range, value, waitsForLastDigit, onChange }: Props): VNode {
  // What was typed stands for as long as the value that it led to does.
  const typed = useSignal<{ text: string; value: number } | undefined>(undefined);

  async function keep(text: string, finished: boolean): Promise<void> {
    const number = Math.round(parseNumber(text) ?? Number.NaN);
    const waits = waitsForLastDigit && !finished && number * 10 <= range.max;
    const usable = number >= range.min && number <= range.max && !waits;
    typed.value = { text, value };
    if (!usable) return;
    await onChange(number);
    // A later key may have come while this one was being saved.
    typed.value = { text: typed.peek()?.text ?? text, value: number };
  }

  const typing = useNumberEntry(
    range,
    () => (typed.value?.value === value ? typed.value.text : `${value}`),
    (text) => keep(text, false),
  );

  function take(): number | undefined {
    const number = typing.take();
    if (number !== undefined) keep(`${number}`, true);
    return number;
  }

  function nudge(by: number): void {
    typing.nudge(by);
    take();
  }

  return (
    <div class="setting">
      <div>
        <label for={id}>{label}</label>
        <p class="help">
          <Live>{help}</Live>
        </p>
      </div>
      <NumberField id={id} label={`${label} ${title}`} entry={{ ...typing, take, nudge }} maxLength={MAX_TYPED} />
    </div>
  );
}
