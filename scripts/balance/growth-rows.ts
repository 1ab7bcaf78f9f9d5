import { type Effect, effectsOf, PIECE_IDS } from '../../src/sim/career/content/furniture.ts';
import { best } from '../../src/sim/table.ts';
import { PURCHASES, type Purchase } from './investing.ts';
import { balancesOf, daysOf } from './lives.ts';
import { ADVISER, CAREFUL, type Player, SELDOM_TAPS } from './players.ts';
import { medianDay, money, moneyGained, percent, type Row, type Rows } from './row.ts';
import { type Gain, isClearGain, mean, pairedGain } from './statistics.ts';

const DAYS = 60;

const LEVEL_TARGETS = [
  { level: 3, from: 4, to: 8 },
  { level: 5, from: 9, to: 14 },
];

const levels: Row = (seeds) =>
  LEVEL_TARGETS.map(({ level, ...target }) => {
    const days = daysOf(CAREFUL, seeds, 20, ({ growth, day }) => growth.level >= level && day);
    return medianDay('Careful', `reach level ${level}`, target, days);
  });

const investing: Row = (seeds) => {
  const never = balancesOf({ ...CAREFUL, buys: [] }, seeds, DAYS);
  const careful = balancesOf(CAREFUL, seeds, DAYS);
  const half = careful.map((balance) => balance / 2);
  const room = pairedGain(half, never);
  return [
    {
      player: 'Careful, never investing',
      must: `have under half the careful player's balance on day ${DAYS}`,
      measured: `${money(mean(never))} against ${money(mean(careful))} (${percent(mean(never) / mean(careful))}): ${money(room.mean)} ± ${money(room.error)} under half`,
      holds: isClearGain(room),
    },
  ];
};

const piecesFor = (effect: Effect): Purchase[] => PIECE_IDS.filter((piece) => effect in effectsOf(piece));

const PAYING = PURCHASES.filter((kind) => !piecesFor('ornament').includes(kind));

function worthOf(kind: Purchase, player: Player, seeds: readonly number[]): Gain {
  const without = { ...player, buys: PURCHASES.filter((other) => other !== kind) };
  return pairedGain(balancesOf(player, seeds, DAYS), balancesOf(without, seeds, DAYS));
}

const purchases: Row = (seeds) =>
  PAYING.map((kind) => {
    const player = ['cashier', ...piecesFor('patience')].includes(kind) ? SELDOM_TAPS : CAREFUL;
    const gain = worthOf(kind, player, seeds);
    return {
      player: `${player === CAREFUL ? 'Careful' : 'Taps hourly'}, with and without \`${kind}\``,
      must: `be better off with it on day ${DAYS}`,
      measured: moneyGained(gain),
      holds: isClearGain(gain),
    };
  });

/** The rest are worth a fraction of these. The adviser is measured too, since loyal readers open the price's upper tiers. */
const WEIGHTIEST: readonly Purchase[] = ['price', 'bread', 'gadgets', 'marketing'];

const dominance: Row = (seeds) =>
  Object.entries({ Careful: CAREFUL, Adviser: ADVISER }).map(([name, player]) => {
    const balance = mean(balancesOf(player, seeds, DAYS));
    const worths = WEIGHTIEST.map((kind) => ({ kind, ...worthOf(kind, player, seeds) }));
    const top = best(worths, (worth) => worth.mean) as (typeof worths)[number];
    return {
      player: name,
      must: `owe under a third of day ${DAYS}'s balance to any one kind of purchase`,
      measured: `${percent(top.mean / balance, 1)} ± ${percent(top.error / balance, 1)}, to \`${top.kind}\``,
      holds: (top.mean + 2 * top.error) / balance < 1 / 3,
    };
  });

export const GROWTH_ROWS: Rows = {
  levels: [levels, 20],
  investing: [investing, 6],
  purchases: [purchases, 12],
  dominance: [dominance, 6],
};
