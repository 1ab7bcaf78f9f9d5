import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../../src/sim/career/actions.ts';
import { fitAmong } from '../../../../src/sim/career/books/match.ts';
import { askOf } from '../../../../src/sim/career/content/asks.ts';
import { TABLE } from '../../../../src/sim/career/content/book-settings.ts';
import { titleHas, titlesFrom } from '../../../../src/sim/career/content/titles.ts';
import { traitsWanted } from '../../../../src/sim/career/core/judge.ts';
import { stockOf } from '../../../../src/sim/career/core/stock.ts';
import { suitsWeek } from '../../../../src/sim/career/core/trade.ts';
import { sum } from '../../../../src/sim/table.ts';
import { stocked, withBooks } from '../../../../tests/support/books.ts';
import { after, atLevel, sleep, withCareer } from '../../../../tests/support/career.ts';
import { amended } from '../../../../tests/support/town.ts';

const close = { type: 'close' };
const take = { type: 'takeFromBox' };
const buy = (offer) => ({ type: 'buyBox', offer });
const secondEvening = (seed) => after(withCareer(stocked, { seed }), [close, sleep, close]);
const SEEDS = [...Array(40).keys()];

describe('boxes', () => {
  const evening = secondEvening(1);

  test('three are offered from the second evening, and one may be bought', () => {
    expect(after(stocked, [close]).career.books.offers).toEqual([]);
    expect(new Set(evening.career.books.offers.map(({ trait }) => trait)).size).toBe(3);
    const bought = after(evening, [buy(1)]);
    expect([evening.career.balance - bought.career.balance, whyNot(bought.career, buy(0))]).toEqual([
      140,
      'oneBoxANight',
    ]);
  });

  test('each book taken out joins the stock, and going to bed empties the rest just the same', () => {
    const bought = after(evening, [buy(2)]);
    const { contents } = bought.career.books.box;
    const opened = after(
      bought,
      contents.map(() => take),
    );
    const books = contents.filter(({ kind }) => kind === 'new' || kind === 'double');
    expect(sum(opened.career.shelves, stockOf) - sum(evening.career.shelves, stockOf)).toBe(books.length);
    expect(whyNot(opened.career, take)).toBe('noSuchThing');
    const [byHand, overnight] = [opened, bought].map((save) => after(save, [sleep]).career);
    expect([overnight.books, overnight.shelves, overnight.balance]).toEqual([
      byHand.books,
      byHand.shelves,
      byHand.balance,
    ]);
  });

  test('an early box always has a new title, of the kind that its hint promised', () => {
    for (const seed of SEEDS) {
      const { offers, box } = after(secondEvening(seed), [buy(seed % 3)]).career.books;
      const found = box.contents.filter(({ kind }) => kind === 'new');
      expect(found.map(({ title }) => titleHas(title, offers[seed % 3].trait))).toEqual(found.map(() => true));
      expect(found).not.toEqual([]);
    }
  });

  test('the box whose hint suits the first wish holds its book', () => {
    const granted = SEEDS.filter((seed) => {
      const save = secondEvening(seed);
      const { offers, wishList } = save.career.books;
      const [{ ask }] = wishList;
      const offer = offers.findIndex(({ trait }) => traitsWanted(askOf(ask).wants).includes(trait));
      return fitAmong(ask, after(save, [buy(offer), sleep]).career.books.known);
    });
    expect(granted).toEqual(SEEDS);
  });
});

test('reading takes energy and shows the traits; mending makes a rarity known', () => {
  const home = withBooks(atLevel(stocked, 2), { damaged: ['kancil'] });
  const read = { type: 'read', title: 'potBand' };
  const { career } = after(home, [read, { type: 'mend', title: 'kancil' }]);
  expect([career.home.energy, career.books.learnt, career.books.damaged]).toEqual([65, ['potBand'], []]);
  expect([career.books.known.at(-1), whyNot(career, read)]).toEqual(['kancil', 'alreadyRead']);
  expect(whyNot(stocked.career, read)).toEqual({ lacks: 'level', amount: 2 });
});

test('a cart brings back a village’s own title, and a hidden place that was found long ago gives up its books', () => {
  const explorer = amended(atLevel(stocked, 4), {
    goals: { quests: ['meetGono'] },
    home: { keepsakes: ['catacombs'] },
  });
  const { known } = after(explorer, [{ type: 'planTrip', village: 'cemara', book: 'kids' }, close, sleep]).career.books;
  expect(known.slice(9)).toEqual([...titlesFrom('catacombs'), titlesFrom('cemara')[0]]);
});

describe('the table', () => {
  const known = [...titlesFrom('start'), ...titlesFrom('box').slice(0, 20)];
  const grown = withBooks(stocked, { known });

  test('a title takes another’s place, and the table otherwise stays as it is', () => {
    const swapped = after(grown, [{ type: 'putOnTable', title: 'marege', place: 2 }, close, sleep]);
    expect(swapped.career.books.table).toEqual(grown.career.books.table.with(2, 'marege'));
    expect(whyNot(stocked.career, { type: 'putOnTable', title: 'marege', place: 2 })).toBe('noSuchThing');
  });

  test('one tap fills it with the latest finds that have no reader', () => {
    const tableFor = (cards) => after(withBooks(grown, { cards }), [{ type: 'arrangeTable' }]).career.books.table;
    const latest = known.toReversed();
    expect(tableFor({})).toEqual(latest.slice(0, 6));
    expect(tableFor({ [latest[0]]: { day: 1, readers: [null] } })).toEqual(latest.slice(1, 7));
  });

  test('in a week that favours some titles, it takes those first', () => {
    const inSeason = withCareer(grown, { day: 16 });
    const { table } = after(inSeason, [{ type: 'arrangeTable' }]).career.books;
    const suited = known.filter((title) => suitsWeek(title, 16));
    expect(suited.length).toBeGreaterThan(2);
    expect(suited).toEqual(expect.arrayContaining(table.slice(0, 3)));
  });

  test('it widens to nine, and keeps what was on it', () => {
    const { table } = after(withBooks(grown, { loyalReaders: TABLE.laterFromLoyalReaders }), [close, sleep]).career
      .books;
    expect([new Set(table).size, table.slice(0, 6)]).toEqual([9, grown.career.books.table]);
  });
});
