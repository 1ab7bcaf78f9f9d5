import { accept, type Outcome, refuse } from '../../outcome.ts';
import { choicesOf, playDay, trueProfit } from '../coach/choice.ts';
import { isOver, isUnderWay, type Run } from '../run.ts';
import { start, step, type TenDay, type TenDayAction, type TenDayRefusal } from '../step.ts';
import { readChoices, writeChoices } from './notation.ts';
import { type DateNumber, openingOf } from './opening.ts';

interface Dated {
  readonly date: DateNumber;
  /** An attempt was begun on its own date. A result was also finished in time, and so counts toward a streak. */
  readonly onTheDay: boolean;
}

export interface Attempt extends Dated {
  readonly board: TenDay;
}

/** What came of a date's first attempt. Later attempts are practice, and leave it alone. */
export interface Result extends Dated {
  readonly profit: number;
  /** In the notation of `notation.ts`. */
  readonly choices: string;
}

export interface Challenges {
  /** A board for each date, so that opening one date can never cost the run of another. */
  readonly attempts: readonly Attempt[];
  readonly results: readonly Result[];
}

export interface ChallengeAction {
  readonly date: DateNumber;
  readonly today: DateNumber;
  /** Unlike a restart, starting over also gives up practice that is under way. */
  readonly move: TenDayAction | { readonly type: 'startOver' };
}

export type ChallengeRefusal = TenDayRefusal | 'notYet';

function boardWith(run: Run): TenDay {
  return { ...start(run.seed), run, resultClosed: isOver(run) };
}

export function resultOn({ results }: Challenges, date: DateNumber): Result | undefined {
  return results.find((result) => result.date === date);
}

/** The board that a date shows: the one in play, or else its first attempt as it ended, or else a new one. */
export function attemptOn(challenges: Challenges, date: DateNumber): Attempt {
  const inPlay = challenges.attempts.find((attempt) => attempt.date === date);
  if (inPlay) return inPlay;
  const result = resultOn(challenges, date);
  const run = (result ? readChoices(result.choices) : []).reduce(playDay, openingOf(date));
  return { date, onTheDay: result?.onTheDay ?? false, board: boardWith(run) };
}

/** Whether a date's board holds anything but its first attempt. */
export function isPractice(result: Result | undefined, run: Run): boolean {
  return !!result && result.choices !== writeChoices(choicesOf(run));
}

/** Midnight leaves an attempt one more day, or until that day's own is finished, so that no streak is mended later. */
function isInTime(challenges: Challenges, date: DateNumber, today: DateNumber): boolean {
  return today === date || (today === date + 1 && !resultOn(challenges, today));
}

/** Whether a date's first attempt is under way, and would count toward a streak if it were finished now. */
export function canStillCount(challenges: Challenges, date: DateNumber, today: DateNumber): boolean {
  const { onTheDay, board } = attemptOn(challenges, date);
  return onTheDay && isUnderWay(board.run) && !resultOn(challenges, date) && isInTime(challenges, date, today);
}

/** The date to show when none is asked for: today, unless midnight caught yesterday's first attempt under way. */
export function dateToPlay(challenges: Challenges, today: DateNumber): DateNumber {
  const caught = canStillCount(challenges, today - 1, today);
  return caught && !isUnderWay(attemptOn(challenges, today).board.run) ? today - 1 : today;
}

/** Whether coming back to a board takes its date. The day's own first attempt doesn't, nor a board that is done with. */
export function needsItsDate(challenges: Challenges, date: DateNumber, today: DateNumber): boolean {
  const { run, resultClosed } = attemptOn(challenges, date).board;
  if (resultClosed) return false;
  return date !== dateToPlay(challenges, today) || (isPractice(resultOn(challenges, date), run) && !isOver(run));
}

/** The first attempt that was last played and is still under way. */
export function lastUnfinished(challenges: Challenges): Attempt | undefined {
  return challenges.attempts.filter(({ date, board }) => isUnderWay(board.run) && !resultOn(challenges, date)).pop();
}

export function stepChallenges(
  challenges: Challenges,
  { date, today, move }: ChallengeAction,
): Outcome<Challenges, ChallengeRefusal> {
  if (date > today) return refuse('notYet');
  const before = attemptOn(challenges, date);
  const fresh = boardWith(openingOf(date));
  if (move.type === 'startOver' && !resultOn(challenges, date)) return refuse('notOver');
  const outcome = move.type === 'startOver' ? accept(fresh) : step(before.board, move);
  if (!outcome.ok) return outcome;

  const board = move.type === 'restart' ? fresh : outcome.state;
  const onTheDay = before.board.run.log.length ? before.onTheDay : date === today;
  const others = challenges.attempts.filter((other) => other.date !== date && isUnderWay(other.board.run));
  const attempts = [...others, { date, onTheDay, board }];
  if (!isOver(board.run) || resultOn(challenges, date)) return accept({ ...challenges, attempts });

  const profit = trueProfit(openingOf(date), board.run);
  const counts = onTheDay && isInTime(challenges, date, today);
  const result = { date, onTheDay: counts, profit, choices: writeChoices(choicesOf(board.run)) };
  return accept({ attempts, results: [...challenges.results, result] });
}
