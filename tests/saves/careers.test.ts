import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handOn } from '../../scripts/balance/hand.ts';
import { KEEN, playDay } from '../../scripts/balance/players.ts';
import { inspectText } from '../../src/modes/transfer.ts';
import { careerFormat } from '../../src/saves/career/format.ts';
import { decode } from '../../src/saves/format.ts';
import { HEADLINE_IDS, HEADLINES } from '../../src/sim/career/content/headlines.ts';
import { favouriteShelf } from '../../src/sim/career/shop/regulars.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';
import { asFiledToday } from '../support/old-careers.ts';

const EXPORTS = readdirSync('tests/fixtures/careers');
const stored = (name) => fixture(`careers/${name}`).saves.career;
const opened = (name) => inspectText(fixtureText(`careers/${name}`)).states.get('career');

function fourDaysOn(save) {
  const hand = handOn(save.career, (career) => expect(careerFormat.schema({ ...save, career })).toBeUndefined());
  for (let night = 0; night < 4; night++) {
    playDay(hand, KEEN);
    KEEN.errands(hand);
    expect(hand.try({ type: 'sleep' })).toBe(true);
  }
  return hand.career;
}

test.each(EXPORTS)('%s opens whole, and plays on', (name) => {
  const save = opened(name);
  expect(save).toMatchObject(asFiledToday(stored(name)));
  const [before, later] = [save.career, fourDaysOn(save)];
  expect(later.growth.totals.served).toBeGreaterThan(before.growth.totals.served);
  expect(later.books.loyalReaders).toBeGreaterThan(before.books.loyalReaders + 3);
  expect(before.town.neighbours.filter(({ hearts }, index) => later.town.neighbours[index].hearts < hearts)).toEqual(
    [],
  );
});

test.each(EXPORTS.filter((name) => stored(name).format === 3))('%s gets its letter and takes up the books', (name) => {
  const save = opened(name);
  const { books, day, town, shelves } = save.career;
  expect(town.neighbours.map(({ orderedFrom }) => orderedFrom)).toEqual(
    town.neighbours.map(({ id }) => favouriteShelf({ shelves }, id)),
  );
  expect([books.greeting, books.known.length]).toEqual(['letter', 9 + Math.min(day, 30)]);

  const later = fourDaysOn(save);
  expect(later.year.annals.deeds.fits).toBeGreaterThan(3);
  expect(later.books.known.length).toBeGreaterThan(books.known.length);
  expect(Object.keys(later.books.chains).length > 0).toBe(later.town.neighbours.length > 0);
});

test('copies that an older paper gave or took are filed under the shelf that they were of', () => {
  const save = fixture('saves/career-6.json');
  const told = HEADLINE_IDS.flatMap((headline) =>
    ['opening', 'yes', 'afterYes', 'afterNo'].flatMap((part) => {
      const { copies } = HEADLINES[headline][part] ?? {};
      return copies ? [{ headline, part, copies }] : [];
    }),
  );
  save.state.career.year.clippings = told.map((one) => ({
    ...one,
    day: 86,
    cash: 0,
    copies: one.copies[1],
    title: null,
  }));
  const { clippings } = decode(careerFormat, save).state.career.paper;
  expect(clippings.map(({ gains }) => gains)).toEqual(told.map(({ copies }) => ({ copies })));
});
