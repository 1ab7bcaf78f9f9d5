import { expect, test } from 'vitest';
import { whyNot } from '../../../src/sim/career/actions.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { VILLAGER_IDS } from '../../../src/sim/career/content/villagers.ts';
import { VILLAGE_IDS } from '../../../src/sim/career/content/villages.ts';
import { fits } from '../../../src/sim/career/core/judge.ts';
import { shedRent } from '../../../src/sim/career/shop/storeroom.ts';
import { villagersOf, wantsOfVillager } from '../../../src/sim/career/villages/parcels.ts';
import { after, withShelves } from '../../support/career.ts';
import { amended, established, nights } from '../../support/town.ts';

const stocked = amended(withShelves(established, { boxed: 30 }), {
  home: { keepsakes: ['barn', 'granary', 'workshop'] },
});
const trip = (village) => ({ type: 'planTrip', village, book: 'novel' });
const pack = (title) => ({ type: 'packParcel', villager: 'ujang', title });
const work = (landmark) => ({ type: 'putToWork', landmark });

test('each village has two or three people, and each request several answers', () => {
  expect(VILLAGE_IDS.map((id) => villagersOf(id).length)).toEqual([3, 2, 2]);
  for (const id of VILLAGER_IDS) {
    for (const had of [[], ['potBand']]) {
      const { career } = amended(established, { villages: { delivered: { [id]: had } } });
      expect(TITLE_IDS.filter((title) => fits(wantsOfVillager(career, id), title)).length, id).toBeGreaterThan(1);
    }
  }
});

test('a parcel waits for the cart to its own village, and one that fits pays and wins a first reader’s friends', () => {
  const waiting = after(stocked, [pack('sleepyBuffalo'), trip('sawahan'), ...nights(1)]);
  expect(waiting.career.villages.parcels).toEqual({ ujang: 'sleepyBuffalo' });
  const { career } = after(waiting, [trip('cemara'), ...nights(1)]);
  const { takings } = career.overnight.find(({ kind }) => kind === 'trip');
  expect([career.villages.parcels, career.ledger.revenue - takings, career.books.loyalReaders]).toEqual([{}, 150, 3]);
  expect(whyNot(career, pack('sleepyBuffalo'))).toBe('noSuchThing');
});

test('one that doesn’t fit comes back, with the reason', () => {
  const { overnight, villages } = after(stocked, [pack('hermitCrab'), trip('cemara'), ...nights(1)]).career;
  expect(overnight).toContainEqual({ kind: 'parcel', villager: 'ujang', title: 'hermitCrab', fault: 'calm', price: 0 });
  expect(villages.delivered).toEqual({});
});

test('the barn’s buffalo pulls a larger load for less energy', () => {
  const loaded = (actions) => after(stocked, [...actions, trip('cemara')]).career;
  expect([loaded([]), loaded([work('barn')])].map(({ villages, home }) => [villages.trip.count, home.energy])).toEqual([
    [12, 75],
    [18, 85],
  ]);
  expect(whyNot(established.career, work('barn'))).toBe('villageUnseen');
});

test('the granary takes boxes that would cost rent', () => {
  const overstocked = withShelves(stocked, { boxed: 500 });
  expect(shedRent(after(overstocked, [work('granary')]).career)).toBeLessThan(shedRent(overstocked.career));
});

test('a spirit at the workshop’s bench makes paper in place of ore, until it is sent back down', () => {
  const mine = { depth: 6, spirits: [{ id: 'karto', level: 6, styles: ['mohawk'] }] };
  const seated = after(amended(stocked, { mine }), [
    work('workshop'),
    { type: 'seatAtBench', spirit: 'karto' },
    ...nights(2),
  ]);
  expect(seated.career.home.store).toEqual({ paper: 4 });
  const { store } = after(seated, [{ type: 'assignSpirit', spirit: 'karto', level: 6 }, ...nights(1)]).career.home;
  expect(store).toEqual({ paper: 4, copper: expect.any(Number) });
});
