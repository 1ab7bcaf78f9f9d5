import { SETTINGS } from '../../src/sim/career/content/settings.ts';
import { balancesOf, bankruptcies, measureLives } from './lives.ts';
import { CAREFUL, IDLE } from './players.ts';
import { money, moneyGained, percent, type Row, type Rows } from './row.ts';
import { isClearGain, mean, pairedGain } from './statistics.ts';

const MONTH = 30;

const nothing: Row = (seeds) => {
  const ruined = measureLives(IDLE, seeds, 5, ({ bankrupt, career }) => (bankrupt ? [career.day] : [])).flat();
  return [
    {
      player: 'Does nothing',
      must: 'be bankrupt by day 5',
      measured: `${ruined.length} of ${seeds.length}, the last on day ${Math.max(...ruined)}`,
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
  const runs = seeds.length;
  const ruined = bankruptcies(CAREFUL, seeds, MONTH);
  return [
    {
      player: 'Careful',
      must: 'be bankrupt in at most 1% of runs',
      measured: `${ruined} of ${runs}, over ${MONTH} days`,
      holds: ruined <= runs / 100,
    },
  ];
};

function bestMarkup(markups: readonly number[], seeds: readonly number[]): { markup: number; balances: number[] } {
  return markups
    .map((markup) => ({ markup, balances: balancesOf({ ...CAREFUL, markup }, seeds, MONTH) }))
    .reduce((one, other) => (mean(other.balances) > mean(one.balances) ? other : one));
}

const markups: Row = (seeds) => {
  const inside = bestMarkup([35, 45, 55, 65, 70], seeds);
  const outside = bestMarkup([15, 25, 80, 95], seeds);
  const lead = pairedGain(inside.balances, outside.balances);
  return [
    {
      player: 'Careful, at each fixed markup',
      must: 'do best between 35 and 70',
      measured: `${money(mean(inside.balances))} on day ${MONTH} at ${inside.markup}: ${moneyGained(lead)} over ${outside.markup}, the best outside`,
      holds: isClearGain(lead),
    },
  ];
};

const lingering: Row = (seeds) => {
  const prompt = balancesOf(CAREFUL, seeds, MONTH);
  const late = balancesOf({ ...CAREFUL, lingers: 8 }, seeds, MONTH);
  const gain = pairedGain(late, prompt);
  const limit = prompt.map((balance) => balance * 1.1);
  return [
    {
      player: 'Idles 8 hours after 22:00',
      must: 'gain under 10% over closing at 22:00',
      measured: `${percent(gain.mean / mean(prompt), 1)} ± ${percent(gain.error / mean(prompt), 1)} by day ${MONTH}`,
      holds: isClearGain(pairedGain(limit, late)),
    },
  ];
};

export const SHOP_ROWS: Rows = {
  nothing: [nothing, 20],
  extremes: [extremes, 20],
  solvency: [solvency, 200],
  markups: [markups, 6],
  lingering: [lingering, 6],
};
