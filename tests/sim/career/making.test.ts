import { describe, expect, test } from 'vitest';
import { perform, whyNot } from '../../../src/sim/career/actions.ts';
import { fitAmong } from '../../../src/sim/career/books/match.ts';
import { FINISHES, TINTS } from '../../../src/sim/career/content/brews.ts';
import { CLASSICS } from '../../../src/sim/career/content/dishes.ts';
import { TITLE_IDS, titleHas } from '../../../src/sim/career/content/titles.ts';
import { TRAITS } from '../../../src/sim/career/content/traits.ts';
import { stockOf } from '../../../src/sim/career/core/stock.ts';
import { bindable } from '../../../src/sim/career/home/bindery.ts';
import { freePlace } from '../../../src/sim/career/home/furnishing.ts';
import { withBooks } from '../../support/books.ts';
import { after, atLevel, plainMorning, until } from '../../support/career.ts';
import { amended, established, nights } from '../../support/town.ts';

const holding = (store) => amended(established, { home: { store } });

test('the small table repairs and makes tools from the start', () => {
  const repair = { type: 'repair', shelf: 'kids' };
  const [folder, lamp] = ['folder', 'readingLamp'].map((recipe) => ({ type: 'craft', recipe }));
  const start = atLevel(plainMorning, 2);
  const gained = (actions) => stockOf(after(start, actions).career.shelves[2]) - stockOf(start.career.shelves[2]);
  expect([gained([repair]), gained([folder, repair])]).toEqual([2, 3]);
  expect(whyNot(after(start, [repair]).career, repair)).toBe('onceADay');
  expect(after(start, [lamp, { type: 'read', title: 'potBand' }]).career.home.energy).toBe(80);
});

test('wearing what is already worn changes nothing', () => {
  const { outfit } = established.career.home;
  const moodIn = (change) => after(established, [{ type: 'dress', outfit: { ...outfit, ...change } }]).career.home.mood;
  expect([moodIn({}), moodIn({ top: 'tee' })]).toEqual([50, 54]);
});

test('a new ornament goes to a room that is built', () => {
  const decor = ['lamp', 'fern', 'ladder', 'chest', 'jar', 'radio', ...Array(6).fill(null)];
  const placeWith = (rooms) => freePlace(amended(established, { home: { decor, rooms } }).career);
  expect([placeWith(['cellar']), placeWith([])]).toEqual([9, -1]);
  expect(whyNot(established.career, { type: 'placeDecor', decor: 'clock', place: -1 })).toBe('noRoom');
});

describe('the kitchen', () => {
  const dish = 'cassava.steamed.coconut';
  const cook = { type: 'cook', dish };

  test('a classic is hinted at in a book about food, and wins a reader the first time', () => {
    expect(Object.values(CLASSICS).filter((title) => !titleHas(title, 'food'))).toEqual([]);
    const { home, books } = after(established, [cook, cook, { ...cook, dish: 'taro.fried.ginger' }]).career;
    expect([home.recipes, books.loyalReaders]).toEqual([[dish, 'taro.fried.ginger'], 1]);
  });

  test.each([
    ['fridge', 6, 90],
    ['processor', 4, 95],
  ])('with the %s, a batch is %i portions and leaves %i energy', (appliance, portions, energy) => {
    const { home } = after(established, [{ type: 'buyAppliance', appliance }, cook]).career;
    expect([home.store[dish], home.energy]).toEqual([portions, energy]);
  });

  test('a treat on the counter adds to the tips of its own day', () => {
    const tipAfter = (actions) => {
      const { career } = until(after(holding({ [dish]: 1 }), actions), ({ today }) => today.askers.length);
      const [ask] = career.today.askers;
      const { happened } = perform(career, { type: 'recommend', ask, title: fitAmong(ask, career.books.known) });
      return happened.find(({ kind }) => kind === 'advised').tip;
    };
    const treat = { type: 'setOutTreat', dish };
    const [close, sleep] = nights(1);
    expect(tipAfter([treat]) - tipAfter([])).toBe(62);
    expect(tipAfter([close, treat, sleep]) - tipAfter([close, sleep])).toBe(62);
    expect(tipAfter([treat, close, sleep])).toBe(tipAfter([close, sleep]));
  });
});

describe('fine bindings', () => {
  const bind = (brew, title) => ({ type: 'bind', brew, title });

  test('every trait has its tint, and every finish a different choice of books', () => {
    expect(
      Object.values(TINTS)
        .flatMap(({ suits }) => suits)
        .sort(),
    ).toEqual([...TRAITS].sort());
    const { career } = withBooks(established, { known: TITLE_IDS });
    const choices = Object.keys(FINISHES).map((finish) => bindable(career, finish));
    expect(new Set(choices.map(String)).size).toBe(5);
    expect(Math.min(...choices.map(({ length }) => length))).toBeGreaterThanOrEqual(12);
    expect(whyNot(holding({ 'wax.iron.soot': 1 }).career, bind('wax.iron.soot', 'potBand'))).toBe('nothingToBind');
  });

  test.each([
    ['dye.copper.annatto', {}, 453, 2],
    ['dye.copper.annatto', { paper: 1 }, 633, 2],
    ['dye.copper.coffee', {}, 337, 0],
  ])('%s with %j fetches Rp%i and %i readers, on the third morning', (brew, more, price, readers) => {
    const waiting = after(holding({ [brew]: 1, ...more }), [bind(brew, 'potBand'), ...nights(2)]);
    expect([waiting.career.home.editions.length, waiting.career.home.store]).toEqual([1, {}]);
    const { overnight, ledger, home, books } = after(waiting, nights(1)).career;
    expect(overnight).toContainEqual({ kind: 'edition', title: 'potBand', finish: 'dye', price, readers });
    expect([ledger.revenue, home.editions, books.loyalReaders - waiting.career.books.loyalReaders]).toEqual([
      price,
      [],
      readers,
    ]);
  });
});

describe('the keepsake chest', () => {
  test('what is in it can’t be used until it is taken out, and food can’t go in', () => {
    const stow = (thing, stowed) => ({ type: 'stow', thing, stowed });
    const stowed = after(holding({ journal: 1, bun: 1 }), [stow('journal', true)]);
    expect(stowed.career.home).toMatchObject({ store: { bun: 1 }, chest: { things: { journal: 1 } } });
    expect([stow('journal', true), stow('bun', true)].map((action) => whyNot(stowed.career, action))).toEqual([
      'noSuchThing',
      'noSuchThing',
    ]);
    expect(after(stowed, [stow('journal', false)]).career.home.store).toEqual({ journal: 1, bun: 1 });
  });

  test('it keeps a note that the guest book forgets, and what was between the pages, and they cheer the morning', () => {
    const note = { ask: 'wideAwake', title: 'sleepyBuffalo', day: 1 };
    const contents = ['telegram', 'milkTooth', 'telegram', 'lateFine'].map((find) => ({ kind: 'find', find }));
    const save = withBooks(established, { notes: [note], box: { offer: 0, contents, opened: 0 } });
    const kept = after(save, [
      { type: 'stowNote', ask: note.ask, day: 1, stowed: true },
      ...Array(4).fill({ type: 'takeFromBox' }),
    ]);
    const { home } = after(amended(withBooks(kept, { notes: [] }), { home: { mood: 50 } }), nights(1)).career;
    expect([home.chest.notes, home.chest.finds, home.mood]).toEqual([
      [note],
      ['telegram', 'milkTooth', 'lateFine'],
      51,
    ]);
  });
});
