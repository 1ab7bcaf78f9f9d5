import { FURNITURE, PIECE_IDS } from '../../src/sim/career/content/furniture.ts';
import { PURCHASES, type Purchase } from './investing.ts';
import { CAREFUL, live, SELDOM_TAPS } from './players.ts';
import { medianDay, money, percent, type Row } from './row.ts';
import { meanBalance } from './shop-rows.ts';

const DAYS = 60;

const LEVEL_TARGETS = [
  { level: 3, from: 4, to: 8 },
  { level: 5, from: 9, to: 14 },
];

const levels: Row = (seeds) => {
  const lives = seeds.map((seed) => live(CAREFUL, seed, 20));
  return LEVEL_TARGETS.map(({ level, ...target }) =>
    medianDay('Careful', `reach level ${level}`, target, lives, ({ growth }) => growth.level >= level),
  );
};

const investing: Row = (seeds) => {
  const [never, careful] = [meanBalance({ ...CAREFUL, buys: [] }, seeds, DAYS), meanBalance(CAREFUL, seeds, DAYS)];
  return [
    {
      player: 'Careful, never investing',
      must: `have under half the careful player's balance on day ${DAYS}`,
      measured: `${money(never)} against ${money(careful)} (${percent(never / careful)})`,
      holds: never < careful / 2,
    },
  ];
};

const piecesFor = (effect: string): Purchase[] => PIECE_IDS.filter((piece) => FURNITURE[piece].effect === effect);

const purchases: Row = (seeds) =>
  PURCHASES.filter((kind) => !piecesFor('ornament').includes(kind)).map((kind) => {
    const player = ['cashier', ...piecesFor('patience')].includes(kind) ? SELDOM_TAPS : CAREFUL;
    const without = { ...player, buys: PURCHASES.filter((other) => other !== kind) };
    const gain = meanBalance(player, seeds, DAYS) - meanBalance(without, seeds, DAYS);
    return {
      player: `${player === CAREFUL ? 'Careful' : 'Taps hourly'}, with and without \`${kind}\``,
      must: `be better off with it on day ${DAYS}`,
      measured: `${gain > 0 ? '+' : ''}${money(gain)}`,
      holds: gain > 0,
    };
  });

export const GROWTH_ROWS: Readonly<Record<string, Row>> = { levels, investing, purchases };
