import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../src/sim/career/actions.ts';
import { SETTINGS } from '../../../src/sim/career/content/settings.ts';
import { VILLAGE_IDS } from '../../../src/sim/career/content/villages.ts';
import { stockOf } from '../../../src/sim/career/core/stock.ts';
import { journalOf } from '../../../src/sim/career/goals/quests.ts';
import { helpersAtTills } from '../../../src/sim/career/shop/tills.ts';
import { visitorsToday } from '../../../src/sim/career/shop/traffic.ts';
import { homecoming, placeOf } from '../../../src/sim/career/town/presence.ts';
import { siteOf } from '../../../src/sim/career/villages/sites.ts';
import { likelySales } from '../../../src/sim/career/villages/trips.ts';
import { after, order, orderItself, plainMorning, sleep, tick } from '../../support/career.ts';
import { amended } from '../../support/town.ts';

const settled = amended(plainMorning, { balance: 500_000, growth: { ...plainMorning.career.growth, level: 5 } });
const night = [{ type: 'close' }, sleep];
const nights = (count) => Array(count).fill(night).flat();
const fund = { type: 'fundHouse' };
const withSari = after(settled, [orderItself(false), fund, ...night]);
const sari = ({ career }) => career.town.neighbours[0];
const toSari = (type, more) => ({ type, resident: 'sari', ...more });
const sariWith = (change, rest = {}) =>
  amended(withSari, { ...rest, town: { neighbours: [{ ...sari(withSari), ...change }] } });

const tripIn = ({ overnight }) => overnight.find(({ kind }) => kind === 'trip');

test('a cart sells within the range that was promised', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const shelves = settled.career.shelves.map((shelf) => ({ ...shelf, boxed: 20 }));
    const save = amended(settled, { seed, shelves, goals: { quests: ['meetGono'] } });
    for (const village of VILLAGE_IDS) {
      const { min, max } = likelySales(save.career, village, 'novel');
      const { sold } = tripIn(after(save, [{ type: 'planTrip', village, book: 'novel' }, ...night]).career);
      expect(sold).toBeGreaterThanOrEqual(min);
      expect(sold).toBeLessThanOrEqual(max);
    }
  }
});

describe('residents', () => {
  test('the town can say when someone who is out will be back', () => {
    const noon = after(withSari, [tick(240)]).career;
    expect([homecoming(noon, 'sari'), homecoming(noon, 'laras')]).toEqual([19, undefined]);
  });

  test('one moves into each house, up to four, and then the town names the market that would enlarge it', () => {
    const full = after(settled, [...Array(4).fill(fund), ...nights(6)]);
    expect([full.career.town.houses, full.career.town.neighbours.length]).toEqual([4, 4]);
    const lackAfter = (...quests) => whyNot(amended(full, { goals: { quests } }).career, fund);
    expect(lackAfter('firstCraft', 'firstNeighbour', 'welcomeGift')).toEqual({
      lacks: 'quest',
      quest: 'morningMarket',
    });
    // Until the market is in the journal, its name would lead nowhere.
    expect(lackAfter('firstCraft')).toEqual({ lacks: 'quest', quest: 'firstNeighbour' });
    const enlarged = after(amended(full, { goals: { quests: ['morningMarket'] } }), Array(4).fill(fund)).career;
    expect([enlarged.town.houses, whyNot(enlarged, fund)]).toMatchObject([8, { lacks: 'quest' }]);
  });

  test('each brings visitors, and comes by name to their favourite shelf', () => {
    const rating = 2.5;
    const alone = amended(withSari, { rating, town: { neighbours: [] } });
    const { base, perStar, perResident } = SETTINGS.visitors;
    expect(visitorsToday(amended(withSari, { rating }).career) / visitorsToday(alone.career)).toBeCloseTo(
      1 + perResident / (base + perStar * rating),
    );
    const seen = [];
    after(
      withSari,
      Array(8)
        .fill([...Array(84).fill(tick(10)), { type: 'holdDoor', held: true }, tick(200), ...night])
        .flat(),
      ({ career }) =>
        seen.push(...career.today.customers.filter(({ resident, phase }) => resident && phase !== 'leaving')),
    );
    expect(seen[0]).toMatchObject({ resident: 'sari', shelf: 'novel' });
  });

  test('the front room needs them in, and the private room their trust', () => {
    expect(whyNot(after(withSari, [tick(180)]).career, toSari('visit'))).toBe('notAtHome');
    const visiting = after(withSari, [toSari('visit')]);
    expect(whyNot(visiting.career, toSari('visit'))).toBe('visitedToday');
    expect([sari(visiting).visits, sari(visiting).hearts, visiting.career.home.energy]).toEqual([1, 1, 95]);
    expect(whyNot(visiting.career, toSari('enterPrivateRoom'))).toEqual({ lacks: 'hearts', amount: 4 });
  });

  test.each([
    ['bun', 1],
    ['pie', 3],
    ['cake', 5],
    ['taro.fried.cheese', 1],
    ['cassava.fried.coconut', 5],
  ])('a gift of %s is worth %i hearts, once a week', (gift, hearts) => {
    const give = [toSari('visit'), toSari('give', { gift })];
    const given = after(amended(withSari, { home: { store: { [gift]: 2 } } }), give);
    expect(sari(given).hearts).toBe(1 + hearts);
    expect(whyNot(after(given, [...nights(6), give[0]]).career, give[1])).toEqual({ lacks: 'days', amount: 1 });
  });

  test('after closing it is evening, however early that was', () => {
    const late = after(withSari, [tick(180), { type: 'holdDoor', held: true }, tick(120)]);
    expect([late, after(late, [{ type: 'close' }])].map(({ career }) => placeOf(career, 'sari'))).toEqual([
      'out',
      'home',
    ]);
  });

  test('an order stays as it was placed, when a shelf that they like better is built', () => {
    const yusuf = { ...sari(withSari), id: 'yusuf', ordered: 4 };
    const built = after(
      amended(withSari, {
        growth: { ...settled.career.growth, level: 10 },
        books: { ...settled.career.books, loyalReaders: 200 },
        town: { neighbours: [yusuf] },
      }),
      [{ type: 'buildSection', section: 'gadgets' }],
    );
    expect(stockOf(after(built, [{ type: 'fillOrder', resident: 'yusuf' }]).career.shelves[0])).toBe(1);
  });

  test('a friend’s special order takes stock, and pays in money and a heart', () => {
    const filled = after(sariWith({ ordered: 3, hearts: 4 }), [toSari('fillOrder')]);
    expect([stockOf(filled.career.shelves[0]), filled.career.ledger.revenue, sari(filled).hearts]).toEqual([2, 264, 5]);
  });
});

describe('the lawyer', () => {
  const engaged = amended(sariWith({ hearts: 10, story: 'seenThrough' }, { home: { bed: 'king' } }), {
    town: { courtship: { resident: 'sari', awaits: 'papers' } },
  });
  const married = after(engaged, [toSari('marry')]);

  test('the papers take a bed for two and the fee, and bring a spouse to the till', () => {
    expect(whyNot(amended(engaged, { home: { bed: 'wooden' } }).career, toSari('marry'))).toBe('bedForOne');
    expect(whyNot({ ...engaged.career, balance: 999 }, toSari('marry'))).toEqual({ lacks: 'money', amount: 1 });
    expect(engaged.career.balance - married.career.balance).toBe(1000);
    expect([married.career.town.spouse, helpersAtTills(married.career)]).toEqual(['sari', 1]);
  });

  test('a spouse is at the till until closing, and then upstairs', () => {
    const closed = after(married, [{ type: 'close' }]);
    expect([married, closed].map(({ career }) => placeOf(career, 'sari'))).toEqual(['till', 'upstairs']);
  });

  test('being alone again is a line of three quests', () => {
    let save = amended(married, {
      town: { spouse: null, visitsAlone: 5 },
      home: { store: { mendedBook: 1, bookmark: 1 } },
    });
    for (const quest of ['aloneAgain', 'halfShelf', 'leftBookmark']) {
      expect(journalOf(save.career)[0]).toBe(quest);
      save = after(save, [{ type: 'finishQuest', quest }]);
    }
    expect(save.career.home.store).toEqual({});
  });

  test('divorce costs Rp50.000 and a quarter of the rest, and starts a quest', () => {
    const divorce = { type: 'divorce' };
    expect(whyNot(withSari.career, divorce)).toBe('unmarried');
    expect(whyNot({ ...married.career, balance: 49_999 }, divorce)).toEqual({ lacks: 'money', amount: 1 });
    const parted = after(amended(married, { balance: 90_000 }), [divorce]);
    expect([parted.career.balance, sari(parted).hearts, journalOf(parted.career)[0]]).toEqual([
      30_000,
      0,
      'aloneAgain',
    ]);
  });
});

describe('beyond the town', () => {
  const explorer = amended(settled, { goals: { quests: ['meetGono', 'firstLight'] } });

  test('a cart goes once a night, and every book is sold or brought back', () => {
    const trip = { type: 'planTrip', village: 'cemara', book: 'business' };
    const loaded = after(explorer, [order('business', 20), trip]);
    expect([stockOf(loaded.career.shelves[1]), whyNot(loaded.career, trip)]).toEqual([13, 'tripPlanned']);
    const { career } = after(loaded, night);
    const { sold, takings, damagedBooks } = tripIn(career);
    expect([stockOf(career.shelves[1]) + sold, takings, damagedBooks]).toEqual([
      25,
      sold * 129,
      career.home.store.damagedBook,
    ]);
    expect(career.ledger.revenue).toBe(takings);
  });

  test('the seed places villages of two or three houses', () => {
    const sites = Array.from({ length: 50 }, (_, seed) => VILLAGE_IDS.map((id) => siteOf(seed, id)));
    expect(new Set(sites.flat().map(({ houses }) => houses))).toEqual(new Set([2, 3]));
    expect(new Set(sites.map(([first]) => first.x)).size).toBe(50);
  });

  test.each([
    [[], [], [0, 1, 2, 3, 4, 5]],
    [['mohawk'], [], [1, 2, 3, 4, 5]],
    [[], ['crusher'], [0, 2, 3, 4, 5]],
  ])('a spirit styled %j, with machines %j, brings %j ore a night', (styles, machines, hauls) => {
    const seen = new Set();
    const mine = { depth: 60, machines, spirits: [{ id: 'karto', level: 25, styles }] };
    after(amended(explorer, { mine }), nights(80), ({ career }, { type }, before) => {
      if (type === 'sleep') seen.add((career.home.store.iron ?? 0) - (before.career.home.store.iron ?? 0));
    });
    expect([...seen].sort()).toEqual(hauls);
  });
});
