import type { VNode } from 'preact';
import { BOOK_IDS, type BookId, type PerBook } from '../../sim/ten-day/books.ts';
import { PARTS } from '../../sim/ten-day/coach/blame.ts';
import type { Choice } from '../../sim/ten-day/coach/choice.ts';
import type { DayReview } from '../../sim/ten-day/coach/review.ts';
import type { Fault } from '../../sim/ten-day/coach/verdict.ts';
import { reviewText } from '../../text/bundles/coaching.ts';

interface CountsProps {
  name: string;
  counts: PerBook;
  look?: string;
  isLoss?(book: BookId): boolean;
}

function Counts({ name, counts, look, isLoss }: CountsProps): VNode {
  return (
    <tr class={look}>
      <th scope="row">{name}</th>
      {BOOK_IDS.map((book) => (
        <td key={book} class={isLoss?.(book) ? 'loss' : undefined}>
          {counts[book]}
        </td>
      ))}
      <td />
    </tr>
  );
}

function Chosen({ name, choice, marks }: { name: string; choice: Choice; marks?: readonly boolean[] }): VNode {
  const { order, markup } = choice;
  const cells = [
    ...BOOK_IDS.map((book) => `+${order[book]}`),
    markup === undefined ? reviewText.value.noMarkup : `${markup}%`,
  ];
  return (
    <tr class="chosen">
      <th scope="row">{name}</th>
      {PARTS.map((part, at) => (
        <td key={part} class={marks?.[at] ? 'at-issue' : undefined}>
          {cells[at]}
        </td>
      ))}
    </tr>
  );
}

/** Which parts of the advice these faults are about. The others may differ from the choice and be just as good. */
function marksFor({ choice, advice }: DayReview, faults: readonly Fault[]): boolean[] {
  const isAbout = (book: BookId): boolean =>
    choice.order[book] !== advice.order[book] &&
    faults.some(({ kind, books }) => kind === 'hoarded' || books.includes(book));
  return [...BOOK_IDS.map(isAbout), faults.some(({ books }) => !books.length)];
}

/** What was in stock, bought, advised, wanted and sold. */
export function DayTable({ day, faults }: { day: DayReview; faults: readonly Fault[] }): VNode {
  const text = reviewText.value;
  const { morning, choice, advice, wanted, sales } = day;
  return (
    <table class="day-table" aria-label={text.day(morning.day)}>
      <thead>
        <tr>
          <td />
          {PARTS.map((part) => (
            <th key={part} scope="col">
              {text.columns[part]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Counts name={text.rows.stock} counts={morning.stock} />
        <Chosen name={text.rows.bought} choice={choice} />
        <Chosen name={text.rows.advised} choice={advice} marks={marksFor(day, faults)} />
        {wanted && sales && (
          <>
            <Counts name={text.rows.wanted} counts={wanted} look="ruled" />
            <Counts name={text.rows.sold} counts={sales.sold} isLoss={(book) => sales.sold[book] < wanted[book]} />
          </>
        )}
      </tbody>
    </table>
  );
}
