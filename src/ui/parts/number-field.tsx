import './number-field.css';
import type { VNode } from 'preact';
import { shellText } from '../../text/bundles/front.ts';
import type { NumberEntry } from './number-entry.ts';

interface Props {
  id: string;
  label: string;
  entry: NumberEntry;
  maxLength: number;
  onEnter?(): void;
}

/** A text input that acts as a number input, since Chromium's own reads a typed `45,5` as 455. */
export function NumberField({ id, label, entry, maxLength, onEnter = entry.take }: Props): VNode {
  const text = shellText.value;
  const { range, refused } = entry;

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (by) {
      event.preventDefault();
      entry.nudge(by);
    }
    if (event.key === 'Enter') onEnter();
  }

  return (
    <div class="number">
      <div class="number-box">
        <button type="button" tabIndex={-1} data-repeats="keys" aria-label={text.less} onClick={() => entry.nudge(-1)}>
          −
        </button>
        <input
          id={id}
          role="spinbutton"
          inputMode="numeric"
          autocomplete="off"
          maxLength={maxLength}
          value={entry.text}
          aria-label={label}
          aria-valuemin={range.min}
          aria-valuemax={range.max}
          aria-valuenow={entry.value}
          aria-invalid={refused}
          aria-describedby={refused ? `${id}-error` : undefined}
          onInput={(event) => entry.type(event.currentTarget.value)}
          // A window that loses focus blurs its field too, but the player hasn't left it.
          onBlur={(event) => document.activeElement === event.currentTarget || entry.take()}
          onKeyDown={onKeyDown}
        />
        <button type="button" tabIndex={-1} data-repeats="keys" aria-label={text.more} onClick={() => entry.nudge(1)}>
          +
        </button>
      </div>
      {refused && (
        <p id={`${id}-error`} class="error" role="alert">
          {text.outOfRange(range)}
        </p>
      )}
    </div>
  );
}
