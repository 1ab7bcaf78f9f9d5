import { BOOK_IDS, SHELF_IDS } from '../../sim/career/content/goods.ts';
import { SPIRITS } from '../../sim/career/content/mine-levels.ts';
import { type Career, HINTS } from '../../sim/career/core/career.ts';
import { profitOf } from '../../sim/career/core/ledger.ts';
import { shelfOf } from '../../sim/career/core/shelf.ts';
import type { CareerSave, Setting } from '../../sim/career/step.ts';
import { keysOf } from '../../sim/table.ts';
import type { Format } from '../format.ts';
import { count, either, flag, list, oneOf, record, seed, whole } from '../schema.ts';
import { books } from './books.ts';
import { day, rating } from './bounds.ts';
import { goals } from './goals.ts';
import { growth } from './growth.ts';
import { home } from './home.ts';
import { MIGRATIONS } from './migrations/all.ts';
import { mine } from './mine.ts';
import { news } from './overnight.ts';
import { own } from './own.ts';
import { paper } from './paper.ts';
import { scenes } from './scenes.ts';
import { areDistinct, orNull, remembered, someOf } from './schema.ts';
import { ledger, pastDay, report, shelf, today } from './shop.ts';
import { town } from './town.ts';
import { villages } from './villages.ts';
import { year } from './year.ts';

function isPossible(career: Career): boolean {
  const { report: last } = career;
  return (
    (!last || last.balance + profitOf(career.ledger) === career.balance) &&
    (last?.day ?? 0) === career.day - (career.today.closed ? 0 : 1) &&
    BOOK_IDS.every((id) => shelfOf(career, id)) &&
    areDistinct(career.shelves.map(({ id }) => id))
  );
}

const career = remembered(
  record<Career>(
    {
      seed,
      day,
      balance: whole(),
      rating,
      ledger,
      shelves: list(shelf),
      today,
      report: orNull(report),
      past: list(pastDay),
      hintsFollowed: someOf(HINTS),
      staysAtTill: flag,
      ordersItself: flag,
      books: remembered(books),
      growth: remembered(growth),
      home: remembered(home),
      town: remembered(town),
      mine: remembered(mine),
      villages: remembered(villages),
      paper: remembered(paper),
      goals: remembered(goals),
      scenes: remembered(scenes),
      year: remembered(year),
      own,
      overnight: list(news),
    },
    isPossible,
  ),
);

const setting = either<Setting>(
  record({ type: oneOf(['setMarkup']), shelf: oneOf(SHELF_IDS), markup: count }),
  record({ type: oneOf(['setStandingOrder']), shelf: oneOf(SHELF_IDS), count }),
  record({ type: oneOf(['assignSpirit']), spirit: oneOf(keysOf(SPIRITS)), level: orNull(count) }),
);

export const careerFormat: Format<CareerSave> = {
  key: 'career',
  migrations: MIGRATIONS,
  schema: record<CareerSave>({
    career,
    mornings: list(career),
    lastSolvent: career,
    speed: whole({ min: 1, max: 600 }),
    typing: orNull(setting),
  }),
};
