import './chart.css';
import type { VNode } from 'preact';
import type { DayReview } from '../../sim/ten-day/coach/review.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { eventText } from '../../text/bundles/front.ts';
import { rupiah } from '../../text/numbers.ts';

/** The gap between gridlines is the first of these that needs no more than `MOST_GAPS`. */
const GAPS = [1000, 2000, 2500, 5000, 10_000];
const MOST_GAPS = 4;

function gridlinesFor(amounts: readonly number[]): number[] {
  const low = Math.min(0, ...amounts);
  const high = Math.max(1, ...amounts);
  const gap = GAPS.find((size) => (high - low) / size <= MOST_GAPS) ?? high - low;
  const first = Math.ceil(low / gap);
  return Array.from({ length: Math.floor(high / gap) - first + 1 }, (_, index) => (first + index) * gap);
}

/** Only the lines are SVG, stretched to fit. The words are HTML, and so follow the player's text size. */
export function Chart({ days }: { days: readonly DayReview[] }): VNode {
  const text = reviewText.value;
  const yours = days.map((day) => day.profit);
  const coachs = days.map((day) => day.coachProfit);
  const low = Math.min(0, ...yours, ...coachs);
  const high = Math.max(1, ...yours, ...coachs);
  const x = (index: number): number => ((index + 0.5) * 100) / days.length;
  const y = (amount: number): number => ((high - amount) * 100) / (high - low);
  const points = (amounts: number[]): string[] => amounts.map((amount, index) => `${x(index)},${y(amount)}`);
  const inWords = days.map((day) => text.chartPoint(day.morning.day, day.profit, day.coachProfit)).join(' ');

  return (
    <section class="card chart" aria-labelledby="chart">
      <h2 id="chart">{text.chart}</h2>
      <p class="help">{text.chartHelp}</p>
      <p class="chart-key">
        <span>
          {text.you} <b>{rupiah(yours[days.length - 1] ?? 0)}</b>
        </span>{' '}
        <span>
          {text.coach} <b>{rupiah(coachs[days.length - 1] ?? 0)}</b>
        </span>
      </p>
      <div class="chart-plot" role="img" aria-label={inWords}>
        {gridlinesFor([low, high]).map((amount) => (
          <span key={amount} style={{ bottom: `${100 - y(amount)}%` }}>
            {amount !== 0 && rupiah(amount)}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={[...points(yours), ...points(coachs).reverse()].join(' ')} />
          <polyline class="coach" points={points(coachs).join(' ')} />
          <polyline points={points(yours).join(' ')} />
        </svg>
        {yours.map((amount, index) => (
          <i key={x(index)} style={{ left: `${x(index)}%`, top: `${y(amount)}%` }} />
        ))}
      </div>
      <div class="chart-days" aria-hidden="true">
        {days.map(({ morning, sales }) => (
          <span key={morning.day}>
            {morning.day}
            <i>{sales ? eventText.value[sales.event].icon : '–'}</i>
          </span>
        ))}
      </div>
    </section>
  );
}
