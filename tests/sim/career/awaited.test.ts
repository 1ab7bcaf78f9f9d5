import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../src/sim/career/actions.ts';
import { awaitedIn } from '../../../src/sim/career/awaited.ts';
import { plannedProgramme } from '../../../src/sim/career/books/reading-evenings.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { shelfOf } from '../../../src/sim/career/core/shelf.ts';
import { stockOf } from '../../../src/sim/career/core/stock.ts';
import { onSale } from '../../../src/sim/career/home/display-case.ts';
import { after, exported, sleep, tick, withShelves } from '../../support/career.ts';
import { amended, established } from '../../support/town.ts';

const garden = (stage, filled = 0) => ({
  stage,
  titles: TITLE_IDS.slice(0, filled),
  crate: null,
  wroteOn: 1,
  missed: false,
});
const withVillages = (villages) => amended(established, { villages });

describe('who is waiting', () => {
  test('villagers, once their village is seen, until both requests are met or while a parcel is packed', () => {
    const waiting = (villages) => awaitedIn(withVillages(villages).career).villagers;
    const delivered = { marsih: ['lighthouse', 'potBand'] };
    expect(waiting({})).toEqual([]);
    expect(waiting({ parcels: { ujang: 'potBand' } })).toEqual(['ujang']);
    expect(waiting({ seen: ['kaliwatu'] })).toEqual(['marsih', 'aseng']);
    expect(waiting({ seen: ['kaliwatu'], delivered })).toEqual(['aseng']);
  });

  test('a garden, from its founding to its last title', () => {
    const gardens = { sawahan: garden(1, 2), kaliwatu: garden(3, 6) };
    expect(awaitedIn(withVillages({ seen: ['cemara'], gardens }).career).gardens).toEqual(['sawahan']);
  });

  test('a neighbour, until the order is handed over', () => {
    const ordering = withShelves(after(exported('keen-evening47'), [sleep]), { boxed: 20 });
    const { specialOrders } = awaitedIn(ordering.career);
    const filling = specialOrders.map(({ id }) => ({ type: 'fillOrder', resident: id }));
    expect(filling).not.toEqual([]);
    expect(awaitedIn(after(ordering, filling).career).specialOrders).toEqual([]);
  });
});

describe('a half-made plan', () => {
  test('a crate keeps its title, and takes no stock, until it is sent', () => {
    const crate = { village: 'cemara', title: 'sleepyBuffalo' };
    const founded = withVillages({ gardens: { cemara: garden(1) } });
    const packed = after(founded, [{ type: 'packCrate', ...crate }]);
    expect(packed.career.shelves).toEqual(founded.career.shelves);
    expect(whyNot(packed.career, { type: 'sendCrate', ...crate })).toMatchObject({ lacks: 'stock' });

    const nextDay = withShelves(after(packed, [{ type: 'close' }, sleep]), { boxed: 20 });
    expect(nextDay.career.villages.crates).toEqual({ cemara: 'sleepyBuffalo' });
    expect(after(nextDay, [{ type: 'sendCrate', ...crate }]).career.villages.crates).toEqual({});
    expect(whyNot(established.career, { type: 'packCrate', ...crate })).toBe('gardenFull');
  });

  test('customers leave the last of a reading evening’s snack, and one that has gone gives way to tea', () => {
    const snack = 'corn.fried.cheese';
    const programme = { guest: 'nilam', titles: ['lighthouse'], snack };
    const holding = (store) =>
      after(amended(established, { home: { store } }), [
        { type: 'buildSection', section: 'bread' },
        { type: 'planReadingEvening', ...programme },
      ]).career;
    expect([2, 1].map((count) => onSale(holding({ [snack]: count }), 'dish'))).toEqual([[snack], []]);
    expect(plannedProgramme(holding({ [snack]: 1 }))).toEqual(programme);
    expect(plannedProgramme(holding({}))).toEqual({ ...programme, snack: null });
  });
});

test.each(['bread', 'gadgets'])('a new section is stocked without being asked for (%s)', (section) => {
  const secondDay = after(established, [{ type: 'close' }, sleep]);
  const grown = amended(secondDay, { day: 40, growth: { level: 10 } });
  const built = after(grown, [{ type: 'buildSection', section }]);
  expect(stockOf(shelfOf(after(built, [tick(60)]).career, section))).toBeGreaterThan(0);
});
