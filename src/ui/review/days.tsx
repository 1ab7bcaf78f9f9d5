import './days.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sizeOf } from '../../sim/ten-day/coach/lessons.ts';
import type { DayReview, Review } from '../../sim/ten-day/coach/review.ts';
import type { Fault } from '../../sim/ten-day/coach/verdict.ts';
import { DAYS } from '../../sim/ten-day/settings.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { eventText } from '../../text/bundles/front.ts';
import { rupiah } from '../../text/numbers.ts';
import { DayTable } from './day-table.tsx';
import { nameMistake, worthNaming } from './mistakes.ts';

function inWords(faults: readonly Fault[], best: number): string {
  const sentence = ({ kind, books, cost }: Fault): string =>
    `${nameMistake(kind, books, sizeOf(cost, best / DAYS))}${faults.length > 1 ? ` (${rupiah(cost)})` : ''}.`;
  return faults.map(sentence).join(' ');
}

function Day({ day, best, costliest }: { day: DayReview; best: number; costliest: boolean }): VNode {
  const text = reviewText.value;
  const { morning, sales, cost, verdict } = day;
  const faults = typeof verdict === 'string' ? [] : worthNaming(verdict);
  return (
    <li>
      <div class="day-head">
        <h3>{text.day(morning.day)}</h3> <span>{sales ? eventText.value[sales.event].title : text.closed}</span>
        <p>{text.morning(morning.cash, morning.reputation)}</p>
      </div>
      <DayTable day={day} faults={faults} />
      <p class="day-verdict">
        {cost > 0 && <span class="unseen">{text.cost} </span>}
        <b class={cost ? 'loss' : 'gain'}>{cost ? rupiah(-cost) : text.noCost}</b>{' '}
        <span>
          {costliest && <em>{text.costliest} </em>}
          {typeof verdict === 'string' ? text.verdicts[verdict] : inWords(faults, best)}
        </span>
      </p>
    </li>
  );
}

/** One item a frame: ten tables at once would keep a slow phone from answering a tap. */
function OneByOne({ items: [first, ...rest] }: { items: readonly VNode[] }): VNode {
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return (
    <>
      {first}
      {isDrawn && rest.length > 0 && <OneByOne items={rest} />}
    </>
  );
}

export function Days({ review: { days, best } }: { review: Review }): VNode {
  const text = reviewText.value;
  const most = Math.max(...days.map((day) => day.cost));
  const costliest = days.find((day) => day.cost > 0 && day.cost === most);
  return (
    <section class="card review-days" aria-labelledby="days">
      <h2 id="days">{text.days}</h2>
      <p class="help">{text.daysHelp}</p>
      <ol>
        <OneByOne
          items={days.map((day) => <Day key={day.morning.day} day={day} best={best} costliest={day === costliest} />)}
        />
      </ol>
    </section>
  );
}
