import { EVENT_IDS } from '../../sim/career/content/events.ts';
import { SHELF_IDS } from '../../sim/career/content/goods.ts';
import { HOUR } from '../../sim/career/content/settings.ts';
import { UPGRADE_IDS } from '../../sim/career/content/upgrades.ts';
import { MATCHES } from '../../sim/career/core/books.ts';
import { ACCOUNTS, type Ledger } from '../../sim/career/core/ledger.ts';
import type { Shelf } from '../../sim/career/core/shelf.ts';
import { type Customer, PHASES, type Tally, type Task, type Today, VERDICTS } from '../../sim/career/core/today.ts';
import type { PastDay } from '../../sim/career/shop/past.ts';
import type { Report } from '../../sim/career/shop/report.ts';
import { LOSSES, RECKONINGS } from '../../sim/career/shop/report.ts';
import { count, either, flag, list, oneOf, record, type Schema, whole } from '../schema.ts';
import { asks, talks, title } from './books.ts';
import { day, few, points, rating } from './bounds.ts';
import { level } from './growth.ts';
import { areDistinct, orNull, real, sparse, table } from './schema.ts';
import { resident } from './town.ts';

export const ledger: Schema<Ledger> = table(ACCOUNTS, whole());
const shelfId = oneOf(SHELF_IDS);

export const shelf: Schema<Shelf> = record<Shelf>({
  id: shelfId,
  items: count,
  boxed: count,
  onTheWay: list(record({ quantity: count, due: orNull(count) })),
  markup: points,
  standingOrder: count,
  refilled: real({ min: 0, max: HOUR }),
  tiers: sparse(UPGRADE_IDS, few),
});

const customer = record<Customer>({
  id: count,
  resident: orNull(resident),
  phase: oneOf(PHASES),
  until: count,
  patience: whole({ min: 1 }),
  shelf: shelfId,
  basket: list(record({ shelf: shelfId, price: count, markup: count })),
  metEmptyShelf: flag,
  queued: count,
  till: orNull(count),
  verdict: orNull(oneOf(VERDICTS)),
});

const task = either<Task>(
  record({ kind: oneOf(['fill']), shelf: shelfId }),
  record({ kind: oneOf(['serve']), customer: count }),
  record({ kind: oneOf(['advise']) }),
);

const tally = record<Tally>({
  served: count,
  dear: count,
  noStock: count,
  impatient: count,
  stockOuts: count,
  shutOut: count,
  satisfaction: real({ min: 0, max: Number.MAX_SAFE_INTEGER }),
});

/** Far beyond any tuning, and any night spent idling. They only keep the rest of a day from lasting for ever. */
const LONGEST_WAIT = 24 * HOUR;
const LAST_MINUTE = 1e9;

function canBePlayedOut({ customers, minute, taskEnds }: Today): boolean {
  const isSoon = (time: number): boolean => time <= minute + LONGEST_WAIT;
  return (
    areDistinct(customers.map(({ id }) => id)) &&
    isSoon(taskEnds) &&
    customers.every(({ id, until, patience }) => id <= minute && isSoon(until) && isSoon(id + patience))
  );
}

export const today: Schema<Today> = record<Today>(
  {
    event: oneOf(EVENT_IDS),
    minute: whole({ min: 0, max: LAST_MINUTE }),
    closed: flag,
    doorHeld: flag,
    customers: list(customer),
    task: orNull(task),
    taskEnds: count,
    waitingTasks: list(task),
    lastDelivery: orNull(count),
    tally,
    tillRoll: list(record({ shelf: shelfId, price: count, lift: whole(), copies: count })),
    cashiersOwed: few,
    campaign: few,
    regulars: list(resident),
    asked: asks,
    askers: asks,
    talks,
    fromTable: orNull(record({ title, minute: count })),
    advice: table([...MATCHES, 'promised'], count),
  },
  canBePlayedOut,
);

export const report: Schema<Report> = record<Report>({
  day,
  tally,
  ledger,
  levelBefore: level,
  ratingBefore: rating,
  rating,
  balance: whole(),
  loss: orNull(record({ cause: oneOf(LOSSES), count })),
  reckoning: orNull(record({ kind: oneOf(RECKONINGS), amount: count, shelf: orNull(shelfId) })),
});

export const pastDay: Schema<PastDay> = record<PastDay>({ day, balance: whole(), rating });
