import { accept, type Outcome, refuse } from '../../outcome.ts';
import { choicesOf, playDay, trueProfit } from '../coach/choice.ts';
import { isOver, isUnderWay, type Run } from '../run.ts';
import { start, step, type TenDay, type TenDayAction, type TenDayRefusal } from '../step.ts';
import { readChoices, writeChoices } from './notation.ts';
import { type DateNumber, openingOf } from './opening.ts';

interface Dated {
  readonly date: DateNumber;
  /** Its first move was made on its own date, however late the last one. Only then does it count toward a streak. */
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

/** The date to show when none is asked for: today, unless midnight caught yesterday's first attempt under way. */
export function dateToPlay(challenges: Challenges, today: DateNumber): DateNumber {
  const late = attemptOn(challenges, today - 1);
  const caught = late.onTheDay && isUnderWay(late.board.run) && !resultOn(challenges, late.date);
  return caught && !isUnderWay(attemptOn(challenges, today).board.run) ? late.date : today;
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
  const result = { date, onTheDay, profit, choices: writeChoices(choicesOf(board.run)) };
  return accept({ attempts, results: [...challenges.results, result] });
}
