import { perform } from '../../src/sim/career/actions.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { roll } from '../../src/sim/luck.ts';
import { keysOf, sum } from '../../src/sim/table.ts';
import { unreached } from './completing.ts';
import { offTheClock } from './every-action.ts';
import { handOn } from './hand.ts';
import { daysOf, measureLives, sharedLife } from './lives.ts';
import { dayOfEnding } from './milestones.ts';
import { MINE_ROWS } from './mine-rows.ts';
import { COMPLETIONIST, QUESTING } from './players.ts';
import { medianDay, money, type Row, type Rows, range } from './row.ts';
import { bySeed } from './threads.ts';

const LONGEST = 200;
const ROUNDS = 40;

const quests: Row = (seeds) => {
  const kitchens = daysOf(QUESTING, seeds, 26, ({ home, day }) => home.rooms.includes('kitchen') && day);
  const endings = daysOf(QUESTING, seeds, 72, dayOfEnding);
  return [
    medianDay('Pursues quests', 'afford the kitchen', { from: 12, to: 25 }, kitchens),
    medianDay('Pursues quests', 'see the ending', { from: 35, to: 70 }, endings),
  ];
};

const everything: Row = (seeds) => {
  const days = daysOf(COMPLETIONIST, seeds, LONGEST, (evening) => !unreached(evening).length && evening.day);
  const unfinished = seeds.filter((_, index) => days[index] === Infinity);
  const missed = new Set(measureLives(COMPLETIONIST, unfinished, LONGEST, ({ career }) => unreached(career)).flat());
  return [
    {
      player: 'Completionist',
      must: `reach every quest, room, resident, mine level and achievement within ${LONGEST} days`,
      measured: missed.size ? `never: ${[...missed].join(', ')}` : `day ${range(days)}`,
      holds: !missed.size,
    },
  ];
};

const GAINS = {
  money: ({ balance }: Career) => balance,
  energy: ({ home }: Career) => home.energy,
  hearts: ({ town }: Career) => sum(town.neighbours, ({ hearts }) => hearts),
  depth: ({ mine }: Career) => mine.depth,
};
type Gains = Record<keyof typeof GAINS, number>;

/** Tries everything, in random order, over and over. Gives what came in during the first half, and the second. */
function grind(start: Career): [early: Gains, late: Gains] {
  const halves: [Gains, Gains] = [
    { money: 0, energy: 0, hearts: 0, depth: 0 },
    { money: 0, energy: 0, hearts: 0, depth: 0 },
  ];
  let gains = halves[0];
  const hand = handOn(start, (after, _, before) => {
    for (const what of keysOf(GAINS)) gains[what] += Math.max(0, GAINS[what](after) - GAINS[what](before));
  });
  for (let round = 0; round < ROUNDS; round++) {
    if (round === ROUNDS / 2) gains = halves[1];
    const drawn = offTheClock(hand.career).map((action, index) => ({ action, turn: roll(start.day + round, index) }));
    for (const { action } of drawn.sort((a, b) => a.turn - b.turn)) hand.try(action);
  }
  return halves;
}

const standstill: Row = (seeds) => {
  // On a fresh morning, with money to burn, since what must be bounded is what money can buy.
  const startsOf = (seed: number): Career[] =>
    sharedLife(QUESTING, seed, 45)
      .evenings.filter(({ day }) => day % 15 === 0)
      .map((career) => perform({ ...career, balance: 10_000_000 }, { type: 'sleep' }))
      .flatMap((morning) => (morning.ok ? [morning.state] : []));
  const results = bySeed(seeds, (seed) => startsOf(seed).map(grind)).flat();
  const most = (what: keyof Gains): number => Math.max(...results.map(([early]) => early[what]));
  const late = sum(results, ([, gains]) => sum(keysOf(GAINS), (what) => gains[what]));
  return [
    {
      player: `Tries everything ${ROUNDS} times, with the clock stopped`,
      must: 'gain only a bounded amount',
      measured: `at most ${money(most('money'))}, ${most('energy')} energy, ${most('hearts')} hearts and ${most('depth')} levels; ${late || 'nothing'} in the last ${ROUNDS / 2} rounds`,
      holds: late === 0,
    },
  ];
};

export const TOWN_ROWS: Rows = {
  quests: [quests, 6],
  everything: [everything, 6],
  standstill: [standstill, 6],
  ...MINE_ROWS,
};
