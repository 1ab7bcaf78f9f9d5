import './days.css';
import type { VNode } from 'preact';
import { BOOK_IDS, type BookId } from '../../sim/books.ts';
import type { Choice } from '../../sim/ten-day/coach/choice.ts';
import type { DayReview } from '../../sim/ten-day/coach/review.ts';
import type { Verdict } from '../../sim/ten-day/coach/verdict.ts';
import { rupiah } from '../../text/numbers.ts';
import { reviewText as text } from '../../text/review.ts';
import { bookText, eventText } from '../../text/shop.ts';

function sentenceFor(verdict: Verdict): string {
  return 'book' in verdict
    ? text.bookVerdicts[verdict.kind](bookText[verdict.book].title)
    : text.verdicts[verdict.kind];
}

/** The part of a choice that a verdict is about. The others may differ from the coach's and be just as good. */
function partAtIssue(verdict: Verdict): BookId | 'markup' | undefined {
  if ('book' in verdict) return verdict.book;
  return ['closed', 'tooCheap', 'tooDear'].includes(verdict.kind) ? 'markup' : undefined;
}

function ChoiceLine({ who, choice, marked }: { who: string; choice: Choice; marked?: BookId | 'markup' }): VNode {
  const { order, markup } = choice;
  const mark = (part: typeof marked): string | undefined => (part === marked ? 'at-issue' : undefined);
  return (
    <div>
      <dt>{who}</dt>
      <dd>
        {BOOK_IDS.map((book) => (
          <span key={book} class={mark(book)}>
            <b>+{order[book]}</b> {text.books[book]}{' '}
          </span>
        ))}
        <span class={mark('markup')}>
          {markup === undefined ? (
            text.closed
          ) : (
            <>
              <b>{markup}%</b> {text.markup}
            </>
          )}
        </span>
      </dd>
    </div>
  );
}

function Day({ day, costliest }: { day: DayReview; costliest: boolean }): VNode {
  const { morning, choice, advice, sales, cost, verdict } = day;
  const stock = BOOK_IDS.map((book) => morning.stock[book]).join('/');
  return (
    <li>
      <div class="day-head">
        <h3>{text.day(morning.day)}</h3> <span>{sales ? eventText[sales.event].title : text.closed}</span>
        <p>{text.morning(morning.cash, stock, morning.reputation)}</p>
      </div>
      <dl class="day-choices">
        <ChoiceLine who={text.you} choice={choice} />
        <ChoiceLine who={text.coach} choice={advice} marked={partAtIssue(verdict)} />
      </dl>
      <p class="day-verdict">
        {cost > 0 && <span class="unseen">{text.cost} </span>}
        <b class={cost ? 'loss' : 'gain'}>{cost ? rupiah(-cost) : text.noCost}</b>{' '}
        <span>
          {costliest && <em>{text.costliest} </em>}
          {sentenceFor(verdict)}
        </span>
      </p>
    </li>
  );
}

export function Days({ days }: { days: readonly DayReview[] }): VNode {
  const most = Math.max(...days.map((day) => day.cost));
  const costliest = days.find((day) => day.cost > 0 && day.cost === most);
  return (
    <section class="card review-days" aria-labelledby="days">
      <h2 id="days">{text.days}</h2>
      <p class="help">{text.daysHelp}</p>
      <ol>
        {days.map((day) => (
          <Day key={day.morning.day} day={day} costliest={day === costliest} />
        ))}
      </ol>
    </section>
  );
}
