import { expect, test } from 'vitest';
import { HEADLINE_IDS, HEADLINES } from '../../../../src/sim/career/content/headlines.ts';
import { WEEK_IDS } from '../../../../src/sim/career/content/weeks.ts';
import { occasionsOn, weekdayOf, weekOf, YEAR_DAYS, yearOf } from '../../../../src/sim/career/core/calendar.ts';
import { tradeOf } from '../../../../src/sim/career/core/trade.ts';
import { eventOn } from '../../../../src/sim/career/core/weather.ts';
import { headlineOn } from '../../../../src/sim/career/paper/headlines.ts';
import { suggestOrders } from '../../../../src/sim/career/shop/suggestion.ts';
import { visitorsBetween } from '../../../../src/sim/career/shop/traffic.ts';
import { headlineText } from '../../../../src/text/id/career/year/headlines.ts';
import { withBooks } from '../../../support/books.ts';
import { after, closing, onDay, plainMorning, sleep, wellRun } from '../../../support/career.ts';

const days = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const SEEDS = days(1, 20);

test('a year is eight weeks of seven days, each with one festival', () => {
  expect([56, 57].map((day) => [yearOf(day), weekOf(day), weekdayOf(day)])).toEqual([
    [1, 'lebaran', 6],
    [2, 'school', 0],
  ]);
  const festivals = days(57, 112).filter((day) => occasionsOn(day).includes('festival'));
  expect(festivals.map(weekOf)).toEqual(WEEK_IDS);
});

test('the first week sways nothing, and the same week of the second year does', () => {
  const pays = (day) => tradeOf(onDay(plainMorning, day).career).pays.kids;
  expect(days(1, 7).map(pays)).toEqual(Array(7).fill(0));
  expect(pays(58)).toBeGreaterThan(30);
});

test('a title that suits the week lifts its own shelf, up to three of them', () => {
  const lift = (table) => {
    const [bare, dressed] = [[], table].map((shown) =>
      tradeOf(withBooks(onDay(plainMorning, 30), { table: shown }).career),
    );
    return [dressed.pays.novel - bare.pays.novel, dressed.pays.kids - bare.pays.kids];
  };
  expect(lift(['nightTrain'])).toEqual([0, 0]);
  expect(lift(['lighthouse', 'pocongRent', 'tableSeven', 'scarecrow', 'shyKunti'])).toEqual([15, 5]);
});

test('suggested orders follow the week', () => {
  const [inRains, atSchool] = [30, 58].map((day) => suggestOrders(onDay(wellRun, day).career)[2].quantity);
  expect(atSchool).toBeGreaterThan(2 * inRains);
});

test('in Ramadan the shop empties at sunset', () => {
  const { career } = onDay(plainMorning, 44);
  expect(visitorsBetween(career, 600, 660)).toBeLessThan(visitorsBetween(career, 540, 600) / 4);
});

test('it rains most in the rains, never in the dry season, and as was forecast', () => {
  const rainy = (from) => SEEDS.flatMap((seed) => days(from, from + 6).filter((day) => eventOn(seed, day) === 'rain'));
  expect([rainy(15).length, rainy(29).length > 70]).toEqual([0, true]);
  expect(after(wellRun, [...closing, sleep]).career.today.event).toBe(eventOn(wellRun.career.seed, 2));
});

test('no mishap comes twice within seven days', () => {
  for (const seed of SEEDS) {
    const mishaps = days(1, 4 * YEAR_DAYS).flatMap((day) =>
      [eventOn(seed, day), headlineOn(seed, day)]
        .filter((id) => id === 'repair' || HEADLINES[id]?.mishap)
        .map((id) => ({ id, day })),
    );
    expect(mishaps.length).toBeGreaterThan(10);
    expect(
      mishaps.filter((one) => mishaps.some(({ id, day }) => id === one.id && day < one.day && one.day - day < 7)),
    ).toEqual([]);
  }
});

test('a first year has thirty different headlines, a third or more with a choice, and the second has new ones', () => {
  const of = (year) => days((year - 1) * YEAR_DAYS + 1, year * YEAR_DAYS).flatMap((day) => headlineOn(3, day) ?? []);
  expect(new Set(of(1)).size).toBe(30);
  expect(of(1).filter((id) => HEADLINES[id].cost).length).toBeGreaterThanOrEqual(10);
  expect(of(1).filter((id) => HEADLINES[id].later)).toEqual([]);
  expect(of(2).filter((id) => !of(1).includes(id)).length).toBeGreaterThanOrEqual(12);
  // So a career that joins late misses none for good.
  expect(new Set([...of(2), ...of(3)])).toEqual(new Set(HEADLINE_IDS));
});

test.each(HEADLINE_IDS)('%s has words for each of its parts', (id) => {
  const { cost, afterYes, afterNo } = HEADLINES[id];
  const parts = [
    'title',
    'body',
    ...(cost ? ['accept', 'decline', 'yes'] : []),
    afterYes && 'afterYes',
    afterNo && 'afterNo',
  ];
  expect(Object.keys(headlineText[id]).sort()).toEqual(parts.filter(Boolean).sort());
});
