import { readDate } from '../../src/modes/calendar.ts';
import { stepChallenges } from '../../src/sim/ten-day/challenge/challenge.ts';
import { defaultDay } from './ten-day.ts';

export const CHRISTMAS = readDate('2026-12-25');
export const NO_CHALLENGES = { attempts: [], results: [] };
export const defaultDays = (days) => Array(days).fill(defaultDay).flat();

/** Plays moves on a date's board; a refused one changes nothing. */
export function playOn(challenges, date, moves, today = date) {
  return moves.reduce((current, move) => {
    const outcome = stepChallenges(current, { date, today, move });
    return outcome.ok ? outcome.state : current;
  }, challenges);
}

/** A first attempt at each date, made on the day, with its result seen. */
export const finishedOn = (...dates) =>
  dates.reduce((current, date) => playOn(current, date, [...defaultDays(10), { type: 'closeResult' }]), NO_CHALLENGES);
