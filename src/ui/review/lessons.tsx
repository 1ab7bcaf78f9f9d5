import type { VNode } from 'preact';
import { type Lesson, PRICE_HABITS, sizeOf } from '../../sim/ten-day/coach/lessons.ts';
import type { Review } from '../../sim/ten-day/coach/review.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { nameMistake, worthNaming } from './mistakes.ts';

function Taught({ heading, lesson, best }: { heading: string; lesson: Lesson; best: number }): VNode {
  const text = reviewText.value;
  const { habit, books, cost, days, markup } = lesson;
  const size = sizeOf(cost, best);
  return (
    <section aria-label={heading}>
      <h2>{heading}</h2>
      <h3>{nameMistake(habit, books, size)}</h3>
      <p>
        <b>{text.sizes[size]}:</b> {text.lessonCost(cost, days)}
      </p>
      <p class="help">
        {text.remedies[habit]} {PRICE_HABITS.includes(habit) && text.markups(markup.chosen, markup.advised)}
      </p>
    </section>
  );
}

/** The run's costliest habit, and the next if it matters beside that. A flawless run has none. */
export function Lessons({ review: { lessons, best } }: { review: Review }): VNode | null {
  const text = reviewText.value;
  const [biggest, next] = worthNaming(lessons);
  if (!biggest) return null;
  return (
    <div class="card lessons">
      <Taught heading={text.lesson} lesson={biggest} best={best} />
      {next && <Taught heading={text.nextLesson} lesson={next} best={best} />}
    </div>
  );
}
