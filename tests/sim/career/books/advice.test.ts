import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../../src/sim/career/actions.ts';
import { guestBook } from '../../../../src/sim/career/books/guest-book.ts';
import { fitAmong, fitsOf } from '../../../../src/sim/career/books/match.ts';
import { REQUEST_IDS } from '../../../../src/sim/career/content/requests/all.ts';
import { titlesFrom } from '../../../../src/sim/career/content/titles.ts';
import { judge } from '../../../../src/sim/career/core/judge.ts';
import { stockOf } from '../../../../src/sim/career/core/stock.ts';
import { demandFor } from '../../../../src/sim/career/shop/forecast.ts';
import { sum } from '../../../../src/sim/table.ts';
import {
  answered,
  asking,
  dayOfAdvice,
  daysOfAdvice,
  rightAnswer,
  stocked,
  titleThat,
  withBooks,
} from '../../../../tests/support/books.ts';
import { after, closing, salesOn, sleep, tick, until, wellRun, withShelves } from '../../../../tests/support/career.ts';
import { amended } from '../../../../tests/support/town.ts';

/** The sea and suspense, but nothing sad. */
const SAILOR = 'retiredSailor';
const waiting = asking(SAILOR);
const recommend = (title, ask = SAILOR) => ({ type: 'recommend', ask, title });
const promise = (ask) => ({ type: 'promiseToLook', ask });
const stockIn = ({ career }) => sum(career.shelves, stockOf);
const beyondTheShop = REQUEST_IDS.filter((ask) => !fitAmong(ask, stocked.career.books.known));

test.each([
  ['lighthouse', { match: 'fit' }],
  ['fishMarket', { match: 'near', fault: 'lacking', trait: 'tense' }],
  ['potBand', { match: 'miss', fault: 'lacking', trait: 'sea' }],
  ['emptyBoat', { match: 'miss', fault: 'unwanted', trait: 'sad' }],
])('for the retired sailor, %s is %j', (title, judgement) => {
  expect(judge(SAILOR, title)).toEqual(judgement);
});

test('a fit sells a copy at once, with a tip, wins a reader, and shows the book’s traits', () => {
  const { save, advised } = answered(waiting, recommend('lighthouse'));
  expect(advised).toMatchObject({ outcome: 'fit', price: 61, tip: 31 });
  expect([save.career.balance - 50_000, stockIn(waiting) - stockIn(save)]).toEqual([92, 1]);
  expect(save.career.books).toMatchObject({ loyalReaders: 1, learnt: ['lighthouse'] });
  expect(whyNot(save.career, recommend('lighthouse'))).toBe('nobodyWaiting');
});

test('a near pick only sells, and a miss costs only that sale', () => {
  const table = withBooks(waiting, { table: waiting.career.books.table.with(0, 'fishMarket') });
  const near = answered(table, recommend('fishMarket'));
  expect([near.save.career.balance, near.save.career.books.loyalReaders]).toEqual([50_099, 0]);
  const miss = answered(waiting, recommend('potBand'));
  expect(miss.advised.wouldFit).toBe('lighthouse');
  expect({ ...miss.save.career, today: 0, hintsFollowed: 0 }).toEqual({
    ...waiting.career,
    today: 0,
    hintsFollowed: 0,
  });
  expect(miss.save.career.today.tally).toEqual(waiting.career.today.tally);
});

test('only a book on the table can be recommended, and they come back for one that is sold out', () => {
  expect(whyNot(waiting.career, recommend('fishMarket'))).toBe('noSuchThing');
  const soldOut = withShelves(waiting, { items: 0, boxed: 0 });
  const { career } = after(soldOut, [recommend('lighthouse')]);
  expect([career.balance, stockIn({ career }), career.books.wishList]).toEqual([50_000, 0, [{ ask: SAILOR, day: 1 }]]);
  expect(answered(soldOut, promise(SAILOR)).advised.outcome).toBe('promised');
});

test('helping a reader takes the owner from the till, where they otherwise serve unasked', () => {
  const queued = until(stocked, ({ today }) => today.customers.some(({ phase }) => phase === 'paying'));
  const minded = after(queued, [{ type: 'stayAtTill', stays: true }]);
  expect(after(minded, [tick(5)]).career.today.tally.served).toBe(1);
  const helping = after(minded, [rightAnswer(minded, minded.career.today.askers[0])]);
  expect([11, 12].map((minutes) => after(helping, [tick(minutes)]).career.today.task.kind)).toEqual([
    'advise',
    'serve',
  ]);
});

test('a note is in the guest book a day or two later, and no sooner', () => {
  const evening = after(waiting, [recommend('lighthouse'), ...closing]);
  expect(guestBook(evening.career)).toEqual([]);
  const later = after(evening, [sleep, ...closing, sleep, ...closing]);
  expect(guestBook(later.career)).toMatchObject([{ ask: SAILOR, title: 'lighthouse' }]);
});

test('loyal readers buy more, as forecast, and mind a high price less', () => {
  const novelsSold = (loyalReaders, markup) => {
    const shop = withShelves(withBooks(wellRun, { loyalReaders }), { items: 40, boxed: 300, markup });
    const sold = sum([...Array(60).keys()], (seed) => salesOn(shop, seed)[0]) / 60;
    expect(Math.abs(sold / demandFor(shop.career, shop.career.shelves[0], 0) - 1)).toBeLessThan(0.15);
    return sold;
  };
  const [fair, dear] = [45, 100].map((markup) => novelsSold(200, markup) / novelsSold(0, markup));
  expect(fair).toBeGreaterThan(1.4);
  expect(dear).toBeGreaterThan(fair + 0.1);
});

describe('the wish list', () => {
  const [ask] = beyondTheShop;
  const promised = after(asking(ask), [promise(ask), ...closing, sleep]);

  test('with their book on the table, a promise is a miss', () => {
    const { save, advised } = answered(waiting, promise(SAILOR));
    expect([advised.outcome, advised.wouldFit, save.career.books.wishList]).toEqual(['miss', 'lighthouse', []]);
  });

  test('they come back only once the shop has such a book, which is then put by for them', () => {
    const heard = [];
    dayOfAdvice(promised, (one) => heard.push(one));
    expect(heard).not.toContain(ask);

    const [found] = fitsOf(ask);
    const known = [...promised.career.books.known, found];
    const offered = [];
    const evening = dayOfAdvice(withBooks(promised, { known }), (one, career) => {
      if (one === ask) offered.push(choicesFor(career, ask)[0]);
    });
    expect(offered).toEqual([found]);
    expect(evening.career.books.wishList.map((wish) => wish.ask)).not.toContain(ask);
  });

  test('it stays short: the oldest wish gives way', () => {
    const asks = beyondTheShop.slice(0, 6);
    const { books } = asks.reduce((save, one) => after(asking(one, save), [promise(one)]), stocked).career;
    expect(books.wishList.map((wish) => wish.ask)).toEqual(asks.slice(1));
  });
});

describe('a resident', () => {
  const sari = { id: 'sari', hearts: 0, visits: 0, visitedOn: 1, giftedOn: 0, story: 'untold', ordered: 0 };
  const known = [...new Set([...titlesFrom('start'), ...['sari.0', 'sari.1', 'sari.2'].flatMap(fitsOf)])].filter(
    (title) => !titlesFrom('sari').includes(title),
  );
  const inTown = (hearts) =>
    amended(withBooks(stocked, { known }), {
      town: { houses: 1, neighbours: [{ ...sari, hearts }] },
      home: { store: { cake: 1 } },
    });
  const heartsOf = ({ career }) => career.town.neighbours[0].hearts;
  const cake = { type: 'give', resident: 'sari', gift: 'cake' };

  test('asks three times, days apart, and then gives a book found nowhere else', () => {
    const met = new Map();
    const end = daysOfAdvice(inTown(6), 20, (ask, { day }) => ask.startsWith('sari.') && met.set(ask, day));
    expect([...met.keys()]).toEqual(['sari.0', 'sari.1', 'sari.2']);
    expect(met.get('sari.1') - met.get('sari.0')).toBeGreaterThanOrEqual(4);
    expect([heartsOf(end), end.career.books.known.at(-1)]).toEqual([10, titlesFrom('sari')[0]]);
  });

  test('asks again after a miss', () => {
    const heard = [];
    const wrongly = (save, ask) => recommend(titleThat('miss', save, ask), ask);
    daysOfAdvice(inTown(0), 4, (ask) => heard.push(ask), wrongly);
    expect(heard.filter((ask) => ask.startsWith('sari.'))).toEqual(['sari.0', 'sari.0']);
  });

  test('warms past 6 hearts only as requests are met, and keeps those already won', () => {
    expect([0, 4, 9].map((hearts) => heartsOf(after(inTown(hearts), [cake])))).toEqual([5, 6, 9]);
    expect(heartsOf(after(withBooks(inTown(4), { chains: { sari: { met: 2, dueOn: 9 } } }), [cake]))).toBe(8);
  });
});
