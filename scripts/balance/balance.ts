// Prints the balance table, or the rows named, and fails where one doesn't hold: `npm run balance -- markups --seeds 50`.

import { parseArgs } from 'node:util';
import { choose } from '../choose.ts';
import { BOOK_ROWS } from './book-rows.ts';
import { COACH_ROWS } from './coach-rows.ts';
import { GROWTH_ROWS } from './growth-rows.ts';
import { seedsUpTo } from './row.ts';
import { SHOP_ROWS } from './shop-rows.ts';
import { TOWN_ROWS } from './town-rows.ts';
import { YEAR_ROWS } from './year-rows.ts';

const ROWS = { ...COACH_ROWS, ...SHOP_ROWS, ...GROWTH_ROWS, ...TOWN_ROWS, ...BOOK_ROWS, ...YEAR_ROWS };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: '20' } },
});
if (!/^[1-9]\d*$/.test(values.seeds)) {
  console.error('--seeds takes a whole number above 0.');
  process.exit(2);
}
const chosen = choose(ROWS, positionals);

console.log('| Player | Must | Measured | Holds |\n|---|---|---|---|');
for (const [, row] of chosen) {
  for (const { player, must, measured, holds } of row(seedsUpTo(Number(values.seeds)))) {
    console.log(`| ${player} | ${must} | ${measured} | ${holds ? 'yes' : '**no**'} |`);
    if (!holds) process.exitCode = 1;
  }
}
