import { BOOK_ROWS } from './book-rows.ts';
import { COACH_ROWS } from './coach-rows.ts';
import { DAY_ROWS } from './day-rows.ts';
import { GROWTH_ROWS } from './growth-rows.ts';
import { READER_ROWS } from './reader-rows.ts';
import type { Rows } from './row.ts';
import { SHOP_ROWS } from './shop-rows.ts';
import { TOWN_ROWS } from './town-rows.ts';
import { YEAR_ROWS } from './year-rows.ts';

/** In the table's order. */
export const ROWS: Rows = {
  ...COACH_ROWS,
  ...SHOP_ROWS,
  ...GROWTH_ROWS,
  ...TOWN_ROWS,
  ...BOOK_ROWS,
  ...YEAR_ROWS,
  ...READER_ROWS,
  ...DAY_ROWS,
};
