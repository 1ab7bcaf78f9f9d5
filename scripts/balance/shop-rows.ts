import { SETTINGS } from '../../src/sim/career/content/settings.ts';
import { best } from '../../src/sim/table.ts';
import { CAREFUL, IDLE, live, type Player } from './players.ts';
import { mean, money, percent, type Row, seedsUpTo } from './row.ts';

const MONTH = 30;

/** Many rows compare against the same player, who need play only once. */
const known = new Map<string, number>();

export function meanBalance(player: Player, seeds: readonly number[], days: number): number {
  const key = JSON.stringify([player, seeds, days]);
  const balance = known.get(key) ?? mean(seeds.map((seed) => live(player, seed, days).career.balance));
  known.set(key, balance);
  return balance;
}

function bankruptcies(player: Player, seeds: readonly number[], days: number): number {
  return seeds.filter((seed) => live(player, seed, days).bankrupt).length;
}

const nothing: Row = (seeds) => {
  const lives = seeds.map((seed) => live(IDLE, seed, 5));
  const ruined = lives.filter(({ bankrupt }) => bankrupt);
  return [
    {
      player: 'Does nothing',
      must: 'be bankrupt by day 5',
      measured: `${ruined.length} of ${seeds.length}, the last on day ${Math.max(...ruined.map(({ career }) => career.day))}`,
      holds: ruined.length === seeds.length,
    },
  ];
};

const extremes: Row = (seeds) =>
  [SETTINGS.markup.min, SETTINGS.markup.max].map((markup) => {
    const ruined = bankruptcies({ ...CAREFUL, markup }, seeds, 15);
    return {
      player: `Markup ${markup}`,
      must: 'be bankrupt by day 15 in most runs',
      measured: `${ruined} of ${seeds.length}`,
      holds: ruined > seeds.length / 2,
    };
  });

const solvency: Row = (seeds) => {
  const runs = Math.max(200, seeds.length);
  const ruined = bankruptcies(CAREFUL, seedsUpTo(runs), MONTH);
  return [
    {
      player: 'Careful',
      must: 'be bankrupt in at most 1% of runs',
      measured: `${ruined} of ${runs}, over ${MONTH} days`,
      holds: ruined <= runs / 100,
    },
  ];
};

const markups: Row = (seeds) => {
  const results = [15, 25, 35, 45, 55, 65, 70, 80, 95].map((markup) => ({
    markup,
    balance: meanBalance({ ...CAREFUL, markup }, seeds, MONTH),
  }));
  const top = best(results, ({ balance }) => balance) ?? { markup: 0, balance: 0 };
  return [
    {
      player: 'Careful, at each fixed markup',
      must: 'do best between 35 and 70',
      measured: `best at ${top.markup}, with ${money(top.balance)} on day ${MONTH}`,
      holds: top.markup >= 35 && top.markup <= 70,
    },
  ];
};

const lingering: Row = (seeds) => {
  const gain = meanBalance({ ...CAREFUL, lingers: 8 }, seeds, MONTH) / meanBalance(CAREFUL, seeds, MONTH) - 1;
  return [
    {
      player: 'Idles 8 hours after 22:00',
      must: 'gain under 10% over closing at 22:00',
      measured: `${percent(gain, 1)} by day ${MONTH}`,
      holds: gain < 0.1,
    },
  ];
};

export const SHOP_ROWS: Readonly<Record<string, Row>> = { nothing, extremes, solvency, markups, lingering };
