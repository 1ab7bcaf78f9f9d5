import { clamp } from '../../range.ts';
import { type PerBook, perBook } from '../books.ts';
import type { OpenDay, Run } from '../run.ts';
import { luckOfDay, sellForADay } from '../sales.ts';
import { type Choice, playDay, trueProfit } from './choice.ts';
import { advise, playAsCoach, worthOf } from './coach.ts';
import { type Lesson, lessonsOf } from './lessons.ts';
import type { Advice } from './search.ts';
import type { Thinking } from './thinking.ts';
import { type Verdict, verdictOn } from './verdict.ts';

export const FULL_SKILL = 100;

export interface DayReview {
  readonly morning: Run;
  readonly choice: Choice;
  readonly advice: Advice;
  /** None where the shop stayed closed. */
  readonly sales: OpenDay | undefined;
  /** What readers would have bought at the day's prices, had no shelf run out. */
  readonly wanted: PerBook | undefined;
  /** The expected earnings that the choice gave up, in whole rupiah. What luck then brought plays no part. */
  readonly cost: number;
  readonly verdict: Verdict;
  /** True profit by this evening. */
  readonly profit: number;
  /** The same for the coach's own run on this luck. */
  readonly coachProfit: number;
}

/** In whole rupiah, `profit` is `best` − `decisions` + `luck`. */
export interface Review {
  readonly days: readonly DayReview[];
  readonly profit: number;
  readonly best: number;
  readonly decisions: number;
  readonly luck: number;
  /** The percentage of `best` that the decisions kept, rounded down: only faultless play scores in full. */
  readonly skill: number;
  /** The costliest first. */
  readonly lessons: readonly Lesson[];
}

function wantedOn(morning: Run, markup: number): PerBook {
  const endless = perBook(() => Number.POSITIVE_INFINITY);
  return sellForADay({ ...morning, stock: endless }, markup, luckOfDay(morning.seed, morning.day)).sold;
}

export function* review(opening: Run, choices: readonly Choice[]): Thinking<Review> {
  const coachEvenings = yield* playAsCoach(opening);
  const days: DayReview[] = [];
  let morning = opening;
  for (const choice of choices) {
    const advice = yield* advise(morning);
    const evening = playDay(morning, choice);
    const last = evening.log[evening.log.length - 1];
    const sales = last?.kind === 'opened' ? last : undefined;
    const wanted = sales && wantedOn(morning, sales.markup);
    const cost = Math.max(0, Math.round(advice.worth - worthOf(morning, choice)));
    days.push({
      morning,
      choice,
      advice,
      sales,
      wanted,
      cost,
      verdict: verdictOn({ morning, choice, advice, cost, wanted }),
      profit: trueProfit(opening, evening),
      coachProfit: trueProfit(opening, coachEvenings[days.length] ?? opening),
    });
    morning = evening;
  }
  const profit = trueProfit(opening, morning);
  const best = Math.round(days[0]?.advice.worth ?? 0);
  const decisions = days.reduce((sum, day) => sum + day.cost, 0);
  const skill = clamp(Math.floor((FULL_SKILL * (best - decisions)) / best), { min: 0, max: FULL_SKILL });
  return { days, profit, best, decisions, luck: profit - best + decisions, skill, lessons: lessonsOf(days) };
}
