import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../../src/sim/career/actions.ts';
import { pleases, starCount } from '../../../../src/sim/career/books/reading-evenings.ts';
import { GARDEN_WANTS } from '../../../../src/sim/career/content/gardens.ts';
import { AUDIENCE_IDS } from '../../../../src/sim/career/content/reading-evenings.ts';
import { TITLE_IDS, titleOf, titlesFrom } from '../../../../src/sim/career/content/titles.ts';
import { stockOf } from '../../../../src/sim/career/core/stock.ts';
import { tradeOf } from '../../../../src/sim/career/core/trade.ts';
import { goalsOf, latestReview } from '../../../../src/sim/career/goals/year-end.ts';
import { openChoice, todaysClippings } from '../../../../src/sim/career/paper/headlines.ts';
import { billsTonight } from '../../../../src/sim/career/shop/bills.ts';
import { gardenOf } from '../../../../src/sim/career/villages/gardens.ts';
import { withBooks } from '../../../support/books.ts';
import { after, closing, order, rush, sleep, withCareer, withShelves } from '../../../support/career.ts';
import { keenDays } from '../../../support/year.ts';

const { mornings, evenings } = keenDays(58);
const rested = (save, home = {}) =>
  withCareer(save, { balance: 300_000, home: { ...save.career.home, energy: 100, ...home } });
const stocked = (save) => withShelves(rested(save), { boxed: 50 });
const nights = (count) =>
  Array(count)
    .fill([...closing, sleep])
    .flat();
const answer = (accepted) => ({ type: 'answerHeadline', accepted });
const gain = (before, save, of) => of(save.career) - of(before.career);
const readers = ({ books }) => books.loyalReaders;

describe('a choice in the paper', () => {
  const leaking = stocked(mornings[30]);
  // Due in two days, it makes way for malam laron.
  const sequelAfter = (actions) =>
    todaysClippings(after(leaking, [...actions, ...nights(3)]).career).find(
      ({ headline }) => headline === 'looseTiles',
    );

  test('costs what it says, and can be answered once', () => {
    expect(openChoice(leaking.career)).toBe('looseTiles');
    const mended = after(leaking, [answer(true)]);
    expect(gain(leaking, mended, ({ balance }) => balance)).toBe(-250);
    expect(whyNot(mended.career, answer(false))).toBe('answered');
    expect(whyNot({ ...leaking.career, balance: 200 }, answer(true))).toEqual({ lacks: 'money', amount: 50 });
  });

  test('has its consequence days later, and silence counts as a no', () => {
    const { part, gains } = sequelAfter([answer(true)]);
    expect([part, gains.copies]).toEqual(['afterYes', undefined]);
    expect(sequelAfter([answer(false)])).toMatchObject({ part: 'afterNo', gains: { copies: ['novel', -15] } });
    expect(sequelAfter([])).toMatchObject({ part: 'afterNo', gains: { copies: ['novel', -15] } });
  });
});

describe('buying ahead', () => {
  const friday = rested(mornings[54]);
  const { deal, bulkOrder } = friday.career.paper;
  const buyLot = { type: 'buyLot' };

  test('an offer is cheaper than an order, runs out, and can be too much for the storeroom', () => {
    const one = after(friday, [buyLot]);
    expect(one.career.balance).toBeGreaterThan(after(friday, [order(deal.shelf, deal.lot)]).career.balance);
    const all = after(friday, Array(5).fill(buyLot));
    expect(whyNot(all.career, buyLot)).toBe('dealGone');
    expect([gain(friday, one, billsTonight), gain(friday, all, billsTonight) > 200]).toEqual([0, true]);
  });

  test('a school orders three days before its week, pays on delivery, and waits until Wednesday', () => {
    expect([mornings[53].career.paper.bulkOrder, bulkOrder.due]).toEqual([null, 59]);
    const fill = { type: 'fillBulkOrder' };
    expect(whyNot(friday.career, fill)).toMatchObject({ lacks: 'stock' });
    const ready = withShelves(friday, { boxed: 400 });
    const filled = after(ready, [fill]);
    expect(gain(ready, filled, ({ shelves }) => stockOf(shelves[2]))).toBe(-bulkOrder.count);
    expect(gain(ready, filled, ({ balance }) => balance)).toBe(bulkOrder.count * 56);
    expect(whyNot(filled.career, fill)).toBe('answered');
    expect([5, 6].map((count) => !!after(friday, nights(count)).career.paper.bulkOrder)).toEqual([true, false]);
  });
});

describe('the report’s reckoning', () => {
  const schoolDay = withBooks(withShelves(mornings[58], { boxed: 100, tiers: { refill: 3, capacity: 3 } }), {
    table: ['nightTrain', 'lighthouse', 'sonInLaw', 'cloveAudit', 'fishMarket', 'marege'],
  });
  const dayAt = (markup) =>
    after(schoolDay, [{ type: 'stayAtTill', stays: true }, { type: 'setMarkup', shelf: 'kids', markup }, rush]).career;

  test('names a price that was too low or too high, and credits one that was right', () => {
    expect([45, 100, 160].map((markup) => dayAt(markup).report.reckoning)).toMatchObject([
      { kind: 'tooCheap', shelf: 'kids' },
      { kind: 'prices' },
      { kind: 'tooDear', shelf: 'kids' },
    ]);
    expect(dayAt(100).balance).toBeGreaterThan(dayAt(160).balance);
  });

  test('is silent in the first week', () => {
    expect(evenings[6].career.report.reckoning).toBeNull();
  });
});

describe('Malam baca', () => {
  // The night watch wants ghosts or a mystery, told aloud, with something warming.
  const snack = 'cassava.steamed.ginger';
  const monday = rested(evenings[29], { store: { [snack]: 1 } });
  const night = withBooks(monday, { known: TITLE_IDS });
  const host = {
    type: 'hostReadingEvening',
    guest: 'mbahJum',
    titles: ['lighthouse', 'pocongRent', 'tableSeven'],
    snack,
  };

  test('has a star each for the guest, the titles and the snack', () => {
    const changes = [{}, { guest: 'nilam' }, { titles: ['lighthouse', 'pocongRent', 'shyKunti'] }, { snack: null }];
    expect(changes.map((change) => starCount({ ...host, ...change }, 29))).toEqual([3, 2, 2, 2]);
  });

  test('brings readers and hearts, uses the snack, and is held once a week after closing', () => {
    const cool = withCareer(night, {
      town: { ...night.career.town, neighbours: night.career.town.neighbours.map((one) => ({ ...one, hearts: 0 })) },
    });
    const hosted = after(cool, [host]);
    expect(gain(cool, hosted, readers)).toBe(4);
    expect(hosted.career.town.neighbours.filter(({ hearts }) => hearts)).toHaveLength(6);
    expect(hosted.career.home.store).toEqual({});
    expect(whyNot(hosted.career, { ...host, snack: null })).toEqual({ lacks: 'days', amount: 7 });
    expect(whyNot(after(night, [sleep]).career, host)).toBe('stillOpen');
    expect(whyNot(night.career, { ...host, titles: ['lighthouse', 'lighthouse', 'tableSeven'] })).toBe('chooseTitles');
  });

  test.each(AUDIENCE_IDS.map((id, week) => [id, week]))('%s can be pleased with titles from boxes', (_, week) => {
    expect(titlesFrom('box').filter((title) => pleases(title, week * 7 + 1)).length).toBeGreaterThan(8);
  });
});

test('an extension needs money and titles, and raises what buyers will pay', () => {
  const extend = { type: 'extendShop', extension: 'terrace' };
  const shop = rested(evenings[14]);
  expect(whyNot(shop.career, extend)).toMatchObject({ lacks: 'titles' });
  const ready = withBooks(shop, { known: TITLE_IDS });
  expect(whyNot({ ...ready.career, balance: 0 }, extend)).toMatchObject({ lacks: 'money' });
  expect(gain(ready, after(ready, [extend]), (career) => tradeOf(career).pays.bread)).toBe(20);
});

describe('a reading garden', () => {
  const village = mornings[40].career.villages.seen[0];
  const build = { type: 'buildGarden', village };
  const founded = after(withBooks(stocked(mornings[40]), { known: TITLE_IDS }), [build]);
  const sent = (suits) => {
    const title = TITLE_IDS.find((one) => titleOf(one).traits.includes(GARDEN_WANTS[village][0].all[0]) === suits);
    return after(founded, [{ type: 'sendCrate', village, title }, ...nights(3)]).career;
  };

  test('answers a crate in three days, and moves on only if it was what they asked for', () => {
    expect(gardenOf(sent(true), village)).toMatchObject({ titles: [expect.any(String)], missed: false, wroteOn: 43 });
    expect(gardenOf(sent(false), village)).toMatchObject({ titles: [], missed: true, crate: null });
    expect(readers(sent(true)) - readers(sent(false))).toBe(4);
  });

  test('grows only once it is full', () => {
    expect(whyNot(founded.career, build)).toBe('gardenNotFull');
  });
});

test('a birthday book is sent once', () => {
  const send = { type: 'sendBirthdayBook' };
  expect(whyNot(stocked(mornings[14]).career, send)).toBe('answered');
  const sent = after(stocked(mornings[13]), [send]);
  expect([sent.career.year.annals.deeds.birthdays, whyNot(sent.career, send)]).toEqual([1, 'answered']);
});

test('a year closes with a look back, pays for the goals that were met, and sets new ones', () => {
  expect(latestReview(evenings[55].career)).toBeNull();
  const review = latestReview(evenings[56].career);
  expect(review).toMatchObject({ year: 1, notes: { length: 3 }, annals: { bestAdvice: expect.anything() } });
  const newYear = after(evenings[56], [sleep]);
  expect(newYear.career.year).toMatchObject({ laurels: 3, lastYear: review, annals: { deeds: { fits: 0 } } });
  expect(gain(evenings[56], newYear, readers)).toBeGreaterThanOrEqual(15);
  expect(goalsOf(2).filter((goal) => goalsOf(1).includes(goal))).toEqual([]);
  expect(goalsOf(4)).toEqual(goalsOf(1));
});
