import { BOOK_IDS } from '../../sim/career/content/goods.ts';
import { SETTINGS } from '../../sim/career/content/settings.ts';
import { type Career, HINTS } from '../../sim/career/core/career.ts';
import { profitOf } from '../../sim/career/core/ledger.ts';
import { shelfOf } from '../../sim/career/core/shelf.ts';
import type { CareerSave } from '../../sim/career/step.ts';
import type { Format } from '../format.ts';
import { flag, list, oneOf, record, seed, whole } from '../schema.ts';
import { books } from './books.ts';
import { growth } from './growth.ts';
import { home } from './home.ts';
import { MIGRATIONS } from './migrations.ts';
import { areDistinct, orNull, remembered, someOf } from './schema.ts';
import { day, ledger, pastDay, rating, report, shelf, today } from './shop.ts';
import { mine, news, town } from './town.ts';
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
      books,
      growth,
      home,
      town,
      mine,
      year,
      overnight: list(news),
    },
    isPossible,
  ),
);

export const careerFormat: Format<CareerSave> = {
  key: 'career',
  migrations: MIGRATIONS,
  schema: record<CareerSave>({ career, mornings: list(career), lastSolvent: career, speed: oneOf(SETTINGS.speeds) }),
};
