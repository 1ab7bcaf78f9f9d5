import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../../src/sim/career/actions.ts';
import { guestBook, readersWhoWrote } from '../../../../src/sim/career/books/guest-book.ts';
import { fitAmong, fitsOf, judgeFor } from '../../../../src/sim/career/books/match.ts';
import { shelfFor, talkWith } from '../../../../src/sim/career/books/talk.ts';
import { isWished } from '../../../../src/sim/career/books/wish-list.ts';
import { ASK_IDS } from '../../../../src/sim/career/content/asks.ts';
import { ADVICE, CARDS } from '../../../../src/sim/career/content/book-settings.ts';
import { REQUESTS_OF } from '../../../../src/sim/career/content/requests/all.ts';
import { SETTINGS } from '../../../../src/sim/career/content/settings.ts';
import { TITLE_IDS, titlesFrom } from '../../../../src/sim/career/content/titles.ts';
import { priceOf } from '../../../../src/sim/career/core/shelf.ts';
import { stockOf } from '../../../../src/sim/career/core/stock.ts';
import { spouseAtTill } from '../../../../src/sim/career/core/town.ts';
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
import { withCareer } from '../../../support/career.ts';

/** The sea and suspense, but nothing sad. */
const SAILOR = 'retiredSailor';
const waiting = asking(SAILOR);
const recommend = (title, ask = SAILOR) => ({ type: 'recommend', ask, title });
const promise = (ask) => ({ type: 'promiseToLook', ask });
const stockIn = ({ career }) => sum(career.shelves, stockOf);
const beyondTheShop = REQUESTS_OF.plain.filter((ask) => !fitAmong(ask, stocked.career.books.known));

test.each([
  ['lighthouse', { match: 'fit' }],
  ['fishMarket', { match: 'near', fault: 'lacking', trait: 'tense' }],
  ['potBand', { match: 'miss', fault: 'lacking', trait: 'sea' }],
  ['emptyBoat', { match: 'miss', fault: 'unwanted', trait: 'sad' }],
])('for the retired sailor, %s is %j', (title, judgement) => {
  expect(judgeFor(SAILOR, title)).toEqual(judgement);
});

test('a fit sells a copy at once, with a tip, signs the card, wins readers, and shows the book’s traits', () => {
  const { save, advised } = answered(waiting, recommend('lighthouse'));
  expect(advised).toMatchObject({
    outcome: 'fit',
    price: 61,
    tip: 31,
    signed: true,
    gains: [{ loyalReaders: CARDS.loyalReaders }],
  });
  expect([save.career.balance - 50_000, stockIn(waiting) - stockIn(save)]).toEqual([92, 1]);
  expect(save.career.books).toMatchObject({ loyalReaders: CARDS.loyalReaders, learnt: ['lighthouse'] });
  expect(save.career.books.cards).toEqual({ lighthouse: { day: 1, readers: [SAILOR] } });
  expect(whyNot(save.career, recommend('lighthouse'))).toBe('nobodyWaiting');
});

test('the same title again earns its sale, tip and note, but seldom a loyal reader', () => {
  const signed = withBooks(waiting, { cards: { lighthouse: { day: 1, readers: [null] } } });
  const sales = [...Array(400).keys()].map((seed) => answered(withCareer(signed, { seed }), recommend('lighthouse')));
  for (const { save, advised } of sales) {
    expect(advised).toMatchObject({ outcome: 'fit', price: 61, tip: 31, signed: false });
    expect(save.career.books).toMatchObject({
      notes: [{ ask: SAILOR }],
      cards: { lighthouse: { readers: [null, SAILOR] } },
    });
  }
  expect(sum(sales, ({ save }) => save.career.books.loyalReaders) / sales.length).toBeCloseTo(CARDS.laterChance, 1);
});

test('a near pick only sells, and a miss costs only that sale', () => {
  const near = answered(waiting, recommend('fishMarket'));
  expect([near.save.career.balance, near.save.career.books]).toEqual([
    50_000 + near.advised.price,
    waiting.career.books,
  ]);
  expect(near.advised).toMatchObject({
    outcome: 'near',
    price: priceOf(shelfFor(waiting.career, 'fishMarket')),
    tip: 0,
  });
  const miss = answered(waiting, recommend('potBand'));
  expect(miss.advised.wouldFit).toBe('lighthouse');
  expect({ ...miss.save.career, today: 0, hintsFollowed: 0 }).toEqual({
    ...waiting.career,
    today: 0,
    hintsFollowed: 0,
  });
  expect(miss.save.career.today.tally).toEqual(waiting.career.today.tally);
});

test('any known title can be recommended, on the table or off it, and no other', () => {
  expect(waiting.career.books.table).not.toContain('fishMarket');
  expect(['fishMarket', 'marege'].map((title) => whyNot(waiting.career, recommend(title)))).toEqual([
    undefined,
    'noSuchThing',
  ]);
});

describe('a fit that is sold out', () => {
  const soldOut = withShelves(stocked, { items: 0, boxed: 0 });

  test('is promised, and neither sold nor signed', () => {
    const { save, advised } = answered(asking(SAILOR, soldOut), recommend('lighthouse'));
    expect(advised).toMatchObject({ outcome: 'promised', title: 'lighthouse', price: 0, tip: 0, signed: false });
    expect([save.career.balance, stockIn(save), save.career.books.cards]).toEqual([50_000, 0, {}]);
    expect(save.career.books.wishList).toEqual([{ ask: SAILOR, day: 1, title: 'lighthouse' }]);
  });

  test.each([1, 2, 3, 4, 5, 6])('brings all of four readers back the next day for that book (seed %i)', (seed) => {
    const four = REQUESTS_OF.plain.filter((ask) => !beyondTheShop.includes(ask)).slice(0, 4);
    const offered = four.map((ask) => [ask, [titleThat('fit', soldOut, ask)]]);
    const promised = four.reduce(
      (save, ask) => after(asking(ask, save), [rightAnswer(save, ask)]),
      withCareer(soldOut, { seed }),
    );
    const morning = withShelves(after(promised, [...closing, sleep]), { boxed: 500 });
    const back = [];
    const evening = dayOfAdvice(
      morning,
      (ask, career) => four.includes(ask) && back.push([ask, talkWith(career, ask).shortlist]),
    );
    expect(back).toEqual(offered);
    expect(four.filter((ask) => isWished(evening.career, ask))).toEqual([]);
  });
});

test('helping a reader takes the owner from the till, where they otherwise serve unasked', () => {
  const queued = until(stocked, ({ today }) => today.customers.some(({ phase }) => phase === 'paying'));
  const minded = after(queued, [{ type: 'stayAtTill', stays: true }]);
  expect(after(minded, [tick(1 + SETTINGS.owner.serveMinutes)]).career.today.tally.served).toBe(1);
  const helping = after(minded, [rightAnswer(minded, minded.career.today.askers[0])]);
  expect([11, 12].map((minutes) => after(helping, [tick(minutes)]).career.today.task.kind)).toEqual([
    'advise',
    'serve',
  ]);
});

test('a note is in the guest book a day or two later, and no sooner', () => {
  const evening = after(waiting, [recommend('lighthouse'), ...closing]);
  expect([guestBook(evening.career), readersWhoWrote(evening.career, 'lighthouse')]).toEqual([[], []]);
  const later = after(evening, [sleep, ...closing, sleep, ...closing]);
  expect(guestBook(later.career)).toMatchObject([{ ask: SAILOR, title: 'lighthouse' }]);
  // The title's page keeps it after the guest book has filled up.
  for (const { career } of [later, withBooks(later, { notes: [] })]) {
    expect(readersWhoWrote(career, 'lighthouse')).toEqual([SAILOR]);
  }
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

  test('where a known title fits, a promise narrows the choice once, and gives up the tip', () => {
    const { save, advised } = answered(waiting, promise(SAILOR));
    expect([advised, save.career.today.askers, save.career.books.wishList]).toEqual([undefined, [SAILOR], []]);
    expect(whyNot(save.career, promise(SAILOR))).toBe('answered');
    const title = fitAmong(SAILOR, talkWith(save.career, SAILOR).shortlist);
    expect(answered(save, recommend(title)).advised).toMatchObject({ outcome: 'fit', tip: 0, signed: true });
  });

  test('a shortlist holds exactly one fit, in no fixed place, whatever is asked', () => {
    const everything = withBooks(stocked, { known: TITLE_IDS });
    const places = ASK_IDS.map((one, seed) => {
      const { career } = after(asking(one, withCareer(everything, { seed })), [promise(one)]);
      const fits = talkWith(career, one).shortlist.map((title) => fitsOf(one).includes(title));
      expect([fits.length, fits.filter(Boolean).length]).toEqual([ADVICE.shortlist, 1]);
      return fits.indexOf(true);
    });
    expect(new Set(places).size).toBe(ADVICE.shortlist);
  });

  test('they come back only once the shop has such a book, which is then on their shortlist', () => {
    const heard = [];
    dayOfAdvice(promised, (one) => heard.push(one));
    expect(heard).not.toContain(ask);

    const [found] = fitsOf(ask);
    const known = [...promised.career.books.known, found];
    const offered = [];
    const evening = dayOfAdvice(withBooks(promised, { known }), (one, career) => {
      if (one === ask) offered.push(fitAmong(ask, talkWith(career, ask).shortlist));
    });
    expect(offered).toEqual([found]);
    expect(evening.career.books.wishList.map((wish) => wish.ask)).not.toContain(ask);
  });

  test('it stays short: the oldest wish gives way, and is named', () => {
    const [last, ...asks] = beyondTheShop.slice(0, ADVICE.wishListLength + 1);
    const full = asks.reduce((save, one) => after(asking(one, save), [promise(one)]), stocked);
    const { save, advised } = answered(asking(last, full), promise(last));
    expect([advised.gaveUp, ...save.career.books.wishList.map((wish) => wish.ask)]).toEqual([...asks, last]);
  });
});

test('one question may be put to a reader who can’t say, and none to any other', () => {
  const [vague] = REQUESTS_OF.cantSay;
  const put = (ask, question) => ({ type: 'askQuestion', ask, question });
  const { career } = after(asking(vague), [put(vague, 2)]);
  expect([talkWith(career, vague).question, whyNot(career, put(vague, 0))]).toEqual([2, 'answered']);
  expect([whyNot(asking(vague).career, put(vague, 3)), whyNot(waiting.career, put(SAILOR, 0))]).toEqual([
    'noSuchThing',
    'noSuchThing',
  ]);
});

test('customers buy the table’s titles by name, and no others', () => {
  const named = [];
  after(withShelves(wellRun, { items: 40, boxed: 300 }), Array(150).fill(tick(5)), ({ career }) => {
    if (career.today.fromTable) named.push(career.today.fromTable.title);
  });
  expect(named).not.toEqual([]);
  expect(wellRun.career.books.table).toEqual(expect.arrayContaining(named));
});

describe('a resident', () => {
  const sari = {
    id: 'sari',
    hearts: 0,
    heartsKept: 0,
    visits: 0,
    visitedOn: 1,
    giftedOn: 0,
    story: 'untold',
    ordered: 0,
  };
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

  test('is in one place: not at the shelves while waiting for advice, nor a spouse at the till', () => {
    const shopping = ({ today }) => today.customers.some(({ resident }) => resident === 'sari');
    const moments = { asking: 0, shopping: 0, both: 0 };
    for (let seed = 0; seed < 30; seed++) {
      const morning = after(withCareer(inTown(6), { seed }), [{ type: 'stayAtTill', stays: true }]);
      after(morning, Array(150).fill(tick(5)), ({ career }) => {
        const asks = career.today.askers.includes('sari.0');
        moments.asking += Number(asks);
        moments.shopping += Number(shopping(career));
        moments.both += Number(asks && shopping(career));
      });
    }
    expect([moments.asking > 0, moments.shopping > 0, moments.both]).toEqual([true, true, 0]);
    const married = amended(inTown(10), { town: { spouse: 'sari' } });
    expect([married, asking('sari.0', married)].map(({ career }) => spouseAtTill(career))).toEqual(['sari', null]);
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
