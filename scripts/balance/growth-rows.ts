import { type Effect, effectsOf, PIECE_IDS } from '../../src/sim/career/content/furniture.ts';
import { PURCHASES, type Purchase } from './investing.ts';
import { balancesOf, livesOf } from './lives.ts';
import { CAREFUL, SELDOM_TAPS } from './players.ts';
import { medianDay, money, moneyGained, percent, type Row } from './row.ts';
import { isClearGain, mean, pairedGain } from './statistics.ts';

const DAYS = 60;

const LEVEL_TARGETS = [
  { level: 3, from: 4, to: 8 },
  { level: 5, from: 9, to: 14 },
];

const levels: Row = (seeds) => {
  const lives = livesOf(CAREFUL, seeds, 20);
  return LEVEL_TARGETS.map(({ level, ...target }) =>
    medianDay('Careful', `reach level ${level}`, target, lives, ({ growth }) => growth.level >= level),
  );
};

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

const purchases: Row = (seeds) =>
  PURCHASES.filter((kind) => !piecesFor('ornament').includes(kind)).map((kind) => {
    const player = ['cashier', ...piecesFor('patience')].includes(kind) ? SELDOM_TAPS : CAREFUL;
    const without = { ...player, buys: PURCHASES.filter((other) => other !== kind) };
    const gain = pairedGain(balancesOf(player, seeds, DAYS), balancesOf(without, seeds, DAYS));
    return {
      player: `${player === CAREFUL ? 'Careful' : 'Taps hourly'}, with and without \`${kind}\``,
      must: `be better off with it on day ${DAYS}`,
      measured: moneyGained(gain),
      holds: isClearGain(gain),
    };
  });

export const GROWTH_ROWS: Readonly<Record<string, Row>> = { levels, investing, purchases };
