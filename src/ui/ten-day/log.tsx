import './log.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Run } from '../../sim/ten-day/run.ts';
import { tenDayText } from '../../text/bundles/front.ts';
import { linesOf } from './log-lines.ts';

export function Log({ run: { log, seed } }: { run: Run }): VNode {
  const text = tenDayText.value;
  const scroller = useRef<HTMLDivElement>(null);
  // After the frame: any sooner, and it would cost each tap a second layout.
  useEffect(() => void scroller.current?.scrollTo(0, 0), [log.length]);

  // Keyed from the oldest, so that a screen reader hears only what is new.
  const items = useMemo(
    () =>
      log
        .flatMap(linesOf)
        .map((line, index) => (
          <li key={`${seed} ${index} ${line.text}`} class={line.tone}>
            <i role="img" aria-label={text.tones[line.tone]} />
            {line.text}
          </li>
        ))
        .reverse(),
    [log, seed],
  );

  return (
    <div class="log">
      <h3 id="log">{text.log}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div role="log" aria-labelledby="log" tabIndex={0} ref={scroller}>
        <ul>{items}</ul>
        {!log.length && <p class="help">{text.emptyLog}</p>}
      </div>
    </div>
  );
}
