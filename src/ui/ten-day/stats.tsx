import './stats.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { countBooks } from '../../sim/ten-day/books.ts';
import type { Run } from '../../sim/ten-day/run.ts';
import { DAYS, REPUTATION } from '../../sim/ten-day/settings.ts';
import { tenDayText } from '../../text/bundles/front.ts';
import { rupiah } from '../../text/numbers.ts';
import { Live } from '../parts/live.tsx';
import { linesOf } from './log-lines.ts';

export function dayLabel(run: Run): string {
  return tenDayText.value.day(Math.min(run.day, DAYS), DAYS);
}

export function reputationLabel(run: Run): string {
  return `${run.reputation} / ${REPUTATION.max}`;
}

export function Stat({ label, value }: { label: string; value: string }): VNode {
  return (
    <div class="card stat" role="group" aria-label={label}>
      {label}{' '}
      <strong>
        <Live>{value}</Live>
      </strong>
    </div>
  );
}

/** A repeat of what has scrolled away. The log announces the same news to a screen reader. */
function Strip({ run, isLow }: { run: Run; isLow: boolean }): VNode {
  const latest = run.log.slice(-1).flatMap(linesOf).pop();
  return (
    <div class={isLow ? 'strip low' : 'strip'} aria-hidden="true">
      <p>
        <Live>{dayLabel(run)}</Live>
        <Live>{rupiah(run.cash)}</Live>
        <Live>{tenDayText.value.books(countBooks(run.stock))}</Live>
      </p>
      {latest && (
        <p class={latest.tone}>
          <Live>{latest.text}</Live>
        </p>
      )}
    </div>
  );
}

/** `children` take the place of the profit card. */
export function Stats({ run, children }: { run: Run; children?: VNode }): VNode {
  const text = tenDayText.value;
  const cards = useRef<HTMLDivElement>(null);
  const scrolledAway = useSignal(false);
  // A refused purchase changes no card, so the strip has to tell of it even when they are in view.
  const cameUpShort = run.log[run.log.length - 1]?.kind === 'short';

  useEffect(() => {
    // Cash and stock are on the first card's row, so it is the one that counts.
    const observer = new IntersectionObserver(
      (changes) => {
        scrolledAway.value = (changes.pop()?.boundingClientRect.top ?? 0) < 0;
      },
      { threshold: [0, 1] },
    );
    observer.observe(cards.current?.firstChild as Element);
    return () => observer.disconnect();
  }, []);

  return (
    <div class="stats" ref={cards}>
      <Stat label={text.cash} value={rupiah(run.cash)} />
      <Stat label={text.stock} value={text.books(countBooks(run.stock))} />
      <Stat label={text.reputation} value={reputationLabel(run)} />
      {children ?? <Stat label={text.profit} value={rupiah(run.profit)} />}
      {(scrolledAway.value || cameUpShort) && (
        <Strip key={scrolledAway.value || run.log.length} run={run} isLow={!scrolledAway.value} />
      )}
    </div>
  );
}
