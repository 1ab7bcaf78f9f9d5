import { isOver, type Run } from '../run.ts';
import { type Appraiser, appraise } from './appraise.ts';
import { type Choice, type Position, playDay } from './choice.ts';
import { type Outlook, THE_END } from './outlook.ts';
import { OUTLOOKS } from './outlooks.ts';
import { type Advice, search } from './search.ts';
import type { Thinking } from './thinking.ts';

function outlookAfter({ day }: Position): Outlook {
  return OUTLOOKS[day + 1] ?? THE_END;
}

/** The best order and markup within the cash at hand. */
export function advise(position: Position): Thinking<Advice> {
  return search(position, outlookAfter(position));
}

/** For weighing several choices on one morning. */
export function appraiserOf(position: Position): Appraiser {
  return appraise(position, outlookAfter(position));
}

/** The cash that a choice, and best play after it, is expected to gain by the end. */
export function worthOf(position: Position, choice: Choice): number {
  return appraiserOf(position).worth(choice);
}

/** The coach's own run, evening by evening. Like the player, it meets each day's luck only after choosing. */
export function* playAsCoach(opening: Run): Thinking<Run[]> {
  const evenings: Run[] = [];
  for (let run = opening; !isOver(run); evenings.push(run)) run = playDay(run, yield* advise(run));
  return evenings;
}
