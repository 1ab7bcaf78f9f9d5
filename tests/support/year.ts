import { handOn } from '../../scripts/balance/hand.ts';
import { ADVISER, KEEN, live, playDay } from '../../scripts/balance/players.ts';
import { start } from '../../src/sim/career/step.ts';

/** A keen player's saves, reached by legal play: each day as it dawned, and as the shop closed. */
export function keenDays(days, seed = 7) {
  const [mornings, evenings] = [[], []];
  const first = start(seed);
  live(KEEN, seed, days, (career, { type }) => {
    if (type === 'sleep') mornings[career.day] = { ...first, career };
    if (type === 'close') evenings[career.day] = { ...first, career };
  });
  return { mornings, evenings };
}

/** Plays on from a save, as an adviser who runs no errands, until that day's shop has closed. */
export function toEveningOf(day, save) {
  const hand = handOn(save.career);
  while (hand.career.day < day || !hand.career.today.closed) {
    if (hand.career.today.closed && !hand.try({ type: 'sleep' })) throw new Error('The shop went bankrupt.');
    playDay(hand, { ...ADVISER, looksEvery: 10 });
  }
  return { ...save, career: hand.career };
}
