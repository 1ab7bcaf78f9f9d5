import './days.css';
import type { VNode } from 'preact';
import { BOOK_IDS, type BookId } from '../../sim/ten-day/books.ts';
import type { Choice } from '../../sim/ten-day/coach/choice.ts';
import type { DayReview } from '../../sim/ten-day/coach/review.ts';
import type { Verdict } from '../../sim/ten-day/coach/verdict.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { bookText, eventText } from '../../text/bundles/front.ts';
import { rupiah } from '../../text/numbers.ts';

type Part = BookId | 'markup';

function sentenceFor(verdict: Verdict): string {
  const text = reviewText.value;
  if (typeof verdict === 'string') return text.verdicts[verdict];
  const { price, stock } = verdict;
  if (!price) return text.bookVerdicts[stock.kind](bookText.value[stock.book].title);
  if (!stock) return text.verdicts[price];
  return text.both.sentence(text.both[price], text.both[stock.kind](bookText.value[stock.book].title));
}

/** Whether a verdict is about this part of a choice. The others may differ from the coach's and be just as good. */
function isAtIssue(part: Part, verdict: Verdict | undefined): boolean {
  if (typeof verdict !== 'object') return part === 'markup' && verdict === 'closed';
  return part === 'markup' ? !!verdict.price : part === verdict.stock?.book;
}

function ChoiceLine({ who, choice, verdict }: { who: string; choice: Choice; verdict?: Verdict }): VNode {
  const text = reviewText.value;
  const { order, markup } = choice;
  const mark = (part: Part): string | undefined => (isAtIssue(part, verdict) ? 'at-issue' : undefined);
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
  const text = reviewText.value;
  const { morning, choice, advice, sales, cost, verdict } = day;
  const stock = BOOK_IDS.map((book) => morning.stock[book]).join('/');
  return (
    <li>
      <div class="day-head">
        <h3>{text.day(morning.day)}</h3> <span>{sales ? eventText.value[sales.event].title : text.closed}</span>
        <p>{text.morning(morning.cash, stock, morning.reputation)}</p>
      </div>
      <dl class="day-choices">
        <ChoiceLine who={text.you} choice={choice} />
        <ChoiceLine who={text.coach} choice={advice} verdict={verdict} />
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
  const text = reviewText.value;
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
