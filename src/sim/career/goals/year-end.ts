import { TITLE_IDS, type TitleId } from '../content/titles.ts';
import { GOALS_A_YEAR, YEAR_GOAL_IDS, YEAR_GOALS, type YearGoalId } from '../content/year-goals.ts';
import { YEAR } from '../content/year-settings.ts';
import { dayOfYear, YEAR_DAYS, yearOf } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft } from '../core/draft.ts';
import { grantOvernight } from '../core/overnight.ts';
import { type Annals, BLANK_ANNALS, type YearReview } from '../core/year.ts';
import { progressTo } from './measures.ts';

export function goalsOf(year: number): YearGoalId[] {
  const first = ((year - 1) * GOALS_A_YEAR) % YEAR_GOAL_IDS.length;
  return YEAR_GOAL_IDS.slice(first, first + GOALS_A_YEAR);
}

export function progressThisYear(career: Career, year: number): number[] {
  return goalsOf(year).map((id) => progressTo(career, YEAR_GOALS[id]));
}

export function goalsMet({ year, progress }: YearReview): number {
  return goalsOf(year).filter((id, index) => (progress[index] ?? 0) >= YEAR_GOALS[id].goal).length;
}

/** Only a recommendation sells a book by its title. */
export function bestSellers({ recommended }: Annals): TitleId[] {
  const times = (title: TitleId): number => recommended[title] ?? 0;
  return TITLE_IDS.filter(times)
    .sort((one, other) => times(other) - times(one))
    .slice(0, YEAR.bestSellers);
}

function reviewUpTo(career: Career, day: number): YearReview {
  const { annals } = career.year;
  const notes = career.books.notes.filter((note) => note.day <= day && note.ask !== annals.bestAdvice?.ask);
  return {
    year: yearOf(day),
    annals,
    notes: notes.slice(-YEAR.notesRecalled),
    progress: progressThisYear(career, yearOf(day)),
  };
}

export function isClosingEvening({ day, today }: Career): boolean {
  return today.closed && dayOfYear(day) === YEAR_DAYS;
}

/** On the closing evening it is still open to what that evening adds. Afterwards it is last year's. */
export function latestReview(career: Career): YearReview | null {
  return isClosingEvening(career) ? reviewUpTo(career, career.day) : career.year.lastYear;
}

export function turnTheYear(career: Draft): void {
  if (career.day === 1 || dayOfYear(career.day) !== 1) return;
  const lastYear = reviewUpTo(career, career.day - 1);
  grantOvernight(career, 'yearGoals', { loyalReaders: goalsMet(lastYear) * YEAR.loyalReadersPerGoal });
  amend(career, 'year', {
    lastYear,
    annals: { ...BLANK_ANNALS, since: career.day },
    laurels: career.year.laurels + goalsMet(lastYear),
  });
}
