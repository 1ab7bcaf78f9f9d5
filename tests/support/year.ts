import { KEEN, live } from '../../scripts/balance/players.ts';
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
