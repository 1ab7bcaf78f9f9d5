import { perform } from '../../src/sim/career/actions.ts';
import { LAST_QUEST } from '../../src/sim/career/content/quests.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { roll } from '../../src/sim/luck.ts';
import { keysOf, sum } from '../../src/sim/table.ts';
import { unreached } from './completing.ts';
import { OFF_THE_CLOCK } from './every-action.ts';
import { handOn } from './hand.ts';
import { livesOf, sharedLife } from './lives.ts';
import { MINE_ROWS } from './mine-rows.ts';
import { COMPLETIONIST, QUESTING } from './players.ts';
import { medianDay, money, type Row } from './row.ts';
import { bySeed } from './threads.ts';

const LONGEST = 200;
const ROUNDS = 40;

const hasEnded = ({ goals }: Career): boolean => goals.quests.includes(LAST_QUEST);
const isComplete = (career: Career): boolean => !unreached(career).length;

const quests: Row = (seeds) => {
  const lives = livesOf(QUESTING, seeds, 71, hasEnded);
  const player = 'Careful, pursuing quests';
  return [
    medianDay(player, 'afford the kitchen', { from: 12, to: 25 }, lives, ({ home }) => home.rooms.includes('kitchen')),
    medianDay(player, 'see the ending', { from: 35, to: 70 }, lives, hasEnded),
  ];
};

const everything: Row = (seeds) => {
  const lives = livesOf(COMPLETIONIST, seeds, LONGEST, isComplete);
  const days = lives.map(({ evenings }) => evenings.find(isComplete)?.day ?? Infinity);
  const missed = [...new Set(lives.flatMap(({ career }) => unreached(career)))];
  return [
    {
      player: 'Completionist',
      must: `reach every quest, room, resident, mine level and achievement within ${LONGEST} days`,
      measured: missed.length
        ? `never: ${missed.join(', ')}`
        : `all ${seeds.length}, on day ${Math.min(...days)}–${Math.max(...days)}`,
      holds: !missed.length,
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
    const drawn = OFF_THE_CLOCK.map((action, index) => ({ action, turn: roll(start.day + round, index) }));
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

export const TOWN_ROWS: Readonly<Record<string, Row>> = { quests, everything, standstill, ...MINE_ROWS };
