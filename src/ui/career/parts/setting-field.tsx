import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Setting } from '../../../sim/career/step.ts';
import type { Range } from '../../../sim/range.ts';
import { nearestWhole } from '../../../sim/range.ts';
import { parseNumber } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { useNumberEntry } from '../../parts/number-entry.ts';
import { NumberField } from '../../parts/number-field.tsx';
import { usePlay } from '../play.ts';

export const MAX_TYPED = 8;

interface Props {
  id: string;
  label: string;
  /** Shown in place of the label. */
  heading?: VNode | undefined;
  /** Of the shelf that it belongs to. */
  title: string;
  help: string;
  range: Range;
  value: number;
  setTo(value: number): Setting;
}

/** A number that the rules keep. It is saved as it is typed, but nobody buys at a markup of 12 while 120 is on its way. */
export function SettingField({ id, label, heading, title, help, range, value, setTo }: Props): VNode {
  const play = usePlay();

  // What was typed stands for as long as the value that it was typed over does.
  const typed = useSignal<{ text: string; over: number } | undefined>(undefined);
  useLayoutEffect(() => () => void play.game.act({ type: 'finishTyping' }), []);

  function keep(text: string): Promise<unknown> {
    const number = parseNumber(text) ?? -Infinity;
    typed.value = { text, over: value };
    // One that is too small is only the start of another.
    return play.game.act({ type: 'type', typing: number < range.min ? null : setTo(nearestWhole(number, range)) });
  }

  const typing = useNumberEntry(range, () => (typed.value?.over === value ? typed.value.text : `${value}`), keep);

  function take(): number | undefined {
    const number = typing.take();
    const taken = typed.peek();
    if (number !== undefined && taken) {
      play.act(setTo(number)).then(() => {
        // A later key may have come while this one was being saved.
        if (typed.peek() === taken) typed.value = undefined;
      });
    }
    return number;
  }

  function nudge(by: number): void {
    typing.nudge(by);
    take();
  }

  return (
    <div class="setting">
      <div>
        {heading ?? <label for={id}>{label}</label>}
        <p class="help">
          <Live>{help}</Live>
        </p>
      </div>
      <NumberField id={id} label={`${label} ${title}`} entry={{ ...typing, take, nudge }} maxLength={MAX_TYPED} />
    </div>
  );
}
