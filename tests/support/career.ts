import fc from 'fast-check';
import { careerFormat } from '../../src/saves/career/format.ts';
import { decode } from '../../src/saves/format.ts';
import { EVENTS } from '../../src/sim/career/content/events.ts';
import { PIECE_IDS } from '../../src/sim/career/content/furniture.ts';
import { SHELF_IDS } from '../../src/sim/career/content/goods.ts';
import { SECTION_IDS } from '../../src/sim/career/content/sections.ts';
import { UPGRADE_IDS } from '../../src/sim/career/content/upgrades.ts';
import { stockOf } from '../../src/sim/career/core/stock.ts';
import { start, step } from '../../src/sim/career/step.ts';
import { fixture } from './fixtures.ts';
import { playing } from './play.ts';

export const tick = (minutes) => ({ type: 'tick', minutes });
export const order = (shelf, quantity) => ({ type: 'order', shelf, quantity });
export const serve = { type: 'serve' };
export const sleep = { type: 'sleep' };
export const hurry = { type: 'hurry' };
export const orderItself = (isOn) => ({ type: 'orderItself', isOn });

/** "Percepat", past whatever it stops for, and then the sign. */
export function rush({ career: { today } }) {
  if (today.closed) return undefined;
  return today.doorHeld && !today.customers.length ? { type: 'close' } : hurry;
}

export const goBack = (day) => ({ type: 'goBack', day });
export const closing = [{ type: 'holdDoor', held: true }, tick(200), { type: 'close' }];

export const { after, afterSkippingRefusals } = playing(step);

export function until(save, isTime) {
  let current = save;
  for (let minutes = 0; !isTime(current.career); minutes++) {
    if (minutes > 2000) throw new Error('That moment never came.');
    current = after(current, [tick(1)]);
  }
  return current;
}

export const withCareer = (save, change) => ({ ...save, career: { ...save.career, ...change } });

export const withShelves = (save, change) =>
  withCareer(save, { shelves: save.career.shelves.map((shelf) => ({ ...shelf, ...change })) });

export const atLevel = (save, level) => withCareer(save, { growth: { ...save.career.growth, level } });

/** A first morning whose event moves no money. */
export const plainMorning = Array.from({ length: 20 }, (_, seed) =>
  after(start(seed), [{ type: 'putAwayGreeting' }]),
).find(({ career }) => EVENTS[career.today.event].cash === 0);

/** A busy morning with ample stock in boxes, shelves that refill slowly, and one cashier. */
export const understaffed = after(
  withShelves(atLevel(withCareer(plainMorning, { balance: 5000, rating: 5 }), 6), { boxed: 60 }),
  [{ type: 'hire' }],
);

/** Money, quick shelves and two cashiers, so that only a lack of stock loses a sale. */
export const wellRun = after(
  withShelves(atLevel(withCareer(plainMorning, { balance: 50_000 }), 10), { tiers: { refill: 3, capacity: 3 } }),
  [{ type: 'hire' }, { type: 'hire' }],
);

/** How many each shelf sells in the rest of the day, to the customers that another seed brings. */
export function salesOn(save, seed) {
  const { shelves } = after(withCareer(save, { seed }), [rush]).career;
  return save.career.shelves.map((before, index) => stockOf(before) - stockOf(shelves[index]));
}

const shelf = fc.constantFrom(...SHELF_IDS);

export const anyShopMove = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 1, max: 60 }).map((minutes) => [tick(minutes), serve, serve]) },
  { weight: 2, arbitrary: fc.tuple(shelf, fc.integer({ min: -2, max: 12 })).map((args) => [order(...args)]) },
  fc.tuple(fc.record({ type: fc.constant('fill'), shelf })),
  fc.tuple(fc.record({ type: fc.constant('setMarkup'), shelf, markup: fc.integer({ min: 0, max: 200 }) })),
  fc.tuple(fc.record({ type: fc.constant('setStandingOrder'), shelf, count: fc.nat(20) })),
  fc.tuple(fc.record({ type: fc.constant('holdDoor'), held: fc.boolean() })),
  fc.constantFrom(closing, [sleep], [...closing, sleep]),
  { weight: 2, arbitrary: fc.constantFrom([rush], [{ type: 'hire' }, rush, sleep]) },
  { weight: 2, arbitrary: fc.tuple(fc.integer({ min: 1, max: 8 }).map(goBack)) },
);

export const anyGrowthMove = fc.tuple(
  fc.oneof(
    fc.record({ type: fc.constant('upgrade'), shelf, upgrade: fc.constantFrom(...UPGRADE_IDS) }),
    fc.record({ type: fc.constant('buildSection'), section: fc.constantFrom(...SECTION_IDS) }),
    fc.record({ type: fc.constantFrom('hire', 'hire', 'letGo') }),
    fc.record({ type: fc.constant('setCampaign'), campaign: fc.nat(4) }),
    fc.record({ type: fc.constant('placePiece'), piece: fc.constantFrom(...PIECE_IDS), place: fc.nat(7) }),
  ),
);

export const playOf = (move) => fc.array(move, { maxLength: 120, size: 'max' }).map((moves) => moves.flat());

/** The same morning, with no other to go back to. */
export const asFirstMorning = (save) => ({ ...save, mornings: [save.career], lastSolvent: save.career });

/** Rich enough to last some days of careless play. */
export const anyFundedCareer = fc.nat().map((seed) => asFirstMorning(withCareer(start(seed), { balance: 30_000 })));

/** The same hour of another day, with that day's calendar. */
export const onDay = (save, day) => withCareer(save, { day });

/** One of the exports in the fixtures, as the game opens it. */
export const exported = (name) => decode(careerFormat, fixture(`careers/${name}.json`).saves.career).state;
