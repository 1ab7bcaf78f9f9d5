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
  onChange(value: number): Promise<unknown>;
}

/** A number that the rules keep. It takes effect as it is typed, whenever it reads as a number in range. */
export function SettingField({ id, label, title, help, range, value, onChange }: Props): VNode {
  // What was typed stands for as long as the value that it led to does.
  const typed = useSignal<{ text: string; value: number } | undefined>(undefined);
  const entry = useNumberEntry(
    range,
    () => (typed.value?.value === value ? typed.value.text : `${value}`),
    async (text) => {
      const number = Math.round(parseNumber(text) ?? Number.NaN);
      const usable = number >= range.min && number <= range.max;
      if (usable) await onChange(number);
      typed.value = { text, value: usable ? number : value };
    },
  );
  return (
    <div class="setting">
      <div>
        <label for={id}>{label}</label>
        <p class="help">
          <Live>{help}</Live>
        </p>
      </div>
      <NumberField id={id} label={`${label} ${title}`} entry={entry} maxLength={MAX_TYPED} />
    </div>
  );
}
