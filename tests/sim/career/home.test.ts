import { expect, test } from 'vitest';
import { whyNot } from '../../../src/sim/career/actions.ts';
import { BREWS } from '../../../src/sim/career/content/brews.ts';
import { DISHES } from '../../../src/sim/career/content/dishes.ts';
import { OUTFITS } from '../../../src/sim/career/content/rooms.ts';
import { after, closing, plainMorning, rush, sleep, tick, until } from '../../support/career.ts';
import { amended } from '../../support/town.ts';

const settled = amended(plainMorning, { balance: 50_000, growth: { ...plainMorning.career.growth, level: 5 } });
const night = [{ type: 'close' }, sleep];
const craft = (recipe) => ({ type: 'craft', recipe });

test('on day 1 there is only the shop', () => {
  expect(whyNot(plainMorning.career, craft('bookmark'))).toEqual({ lacks: 'level', amount: 2 });
  expect(whyNot(plainMorning.career, { type: 'fundHouse' })).toEqual({ lacks: 'level', amount: 3 });
});

test.each([
  ['bag', 30, 50],
  ['wooden', 70, 55],
  ['king', 100, 55],
])('a night in the %s bed gives %i energy', (bed, energy, mood) => {
  expect(after(amended(settled, { home: { energy: 0, bed } }), night).career.home).toMatchObject({ energy, mood });
});

test('mood drifts back to 50, and each point above it is a minute of patience', () => {
  const moodAfterNight = (mood) => after(amended(settled, { home: { mood } }), night).career.home.mood;
  expect([90, 51, 10].map(moodAfterNight)).toEqual([70, 50, 30]);
  const patienceAt = (mood) =>
    until(amended(settled, { home: { mood } }), ({ today }) => today.customers.length).career.today.customers[0]
      .patience;
  expect([20, 50, 73].map(patienceAt)).toEqual([100, 100, 123]);
});

test('the owner eats at most twice a day', () => {
  const eat = { type: 'eat', food: 'bun' };
  const fed = after(amended(settled, { home: { energy: 0, store: { bun: 5 } } }), [eat, eat]);
  expect([fed.career.home.energy, whyNot(fed.career, eat)]).toEqual([40, 'eatenEnough']);
  expect(whyNot(after(fed, night).career, eat)).toBeUndefined();
});

test('a recipe says what it lacks: its table, then things, energy and money', () => {
  const lack = (change) => whyNot(amended(settled, change).career, craft('journal'));
  const goals = { quests: ['meetGono'] };
  expect(lack({})).toEqual({ lacks: 'quest', quest: 'meetGono' });
  expect(lack({ goals })).toEqual({ lacks: 'things', need: 'clasp', amount: 1 });
  expect(lack({ goals, home: { store: { clasp: 1 }, energy: 2 } })).toEqual({ lacks: 'energy', amount: 10 });
  expect(lack({ goals, home: { store: { clasp: 1 } }, balance: 50 })).toEqual({ lacks: 'money', amount: 10 });
});

test('there are 224 dishes, 200 brews and 100 outfits', () => {
  expect([new Set(DISHES.map(({ id }) => id)).size, new Set(BREWS.map(({ id }) => id)).size]).toEqual([224, 200]);
  expect(Object.values(OUTFITS).reduce((outfits, choices) => outfits * choices.length, 1)).toBe(100);
});

test('customers buy what the owner makes, except what is kept, and dishes only from a bread corner', () => {
  const store = { bookmark: 50, journal: 50, [DISHES[0].id]: 50 };
  const stocked = amended(settled, {
    home: { store, kept: ['journal'] },
    shelves: settled.career.shelves.map((shelf) => ({ ...shelf, boxed: 999 })),
  });
  const days = Array(4).fill([rush, sleep]).flat();
  const withoutCorner = after(stocked, [{ type: 'hire' }, ...days]);
  const { sold } = withoutCorner.career.home.counts;
  expect(sold).toBeGreaterThan(0);
  expect(withoutCorner.career.home.store).toEqual({ ...store, bookmark: 50 - sold });
  const withCorner = after(withoutCorner, [{ type: 'buildSection', section: 'bread' }, ...days]);
  expect(withCorner.career.home.store[DISHES[0].id]).toBeLessThan(50);
});

test('customers leave what a quest or a friend is waiting for', () => {
  const sari = {
    id: 'sari',
    hearts: 5,
    visits: 1,
    visitedOn: 0,
    giftedOn: 0,
    story: 'heard',
    ordered: 0,
    orderedFrom: 'novel',
  };
  const leftAfterAWeek = (waiting) => {
    const shelves = settled.career.shelves.map((shelf) => ({ ...shelf, boxed: 999 }));
    const week = Array(7).fill([rush, sleep]).flat();
    const stocked = amended(settled, { home: { store: { bookmark: 9 } }, ...waiting, shelves });
    return after(stocked, [{ type: 'hire' }, ...week]).career.home.store.bookmark;
  };
  const waiting = [{}, { goals: { quests: ['welcomeGift'] } }, { town: { houses: 1, neighbours: [sari] } }];
  expect(waiting.map(leftAfterAWeek)).toEqual([undefined, 6, 1]);
});

test('decoration needs a room that is built, and lifts each morning’s mood', () => {
  const place = (decor, at) => ({ type: 'placeDecor', decor, place: at });
  expect(whyNot(settled.career, place('lamp', 6))).toBe('roomNotBuilt');
  const { career } = after(settled, [place('lamp', 0), place('fern', 1), place('lamp', 1), tick(1), ...closing, sleep]);
  expect([career.home.decor.slice(0, 2), career.home.mood, career.report.ledger.home]).toEqual([
    ['fern', 'lamp'],
    52,
    -300,
  ]);
});
