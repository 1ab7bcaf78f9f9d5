import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handOn } from '../../scripts/balance/hand.ts';
import { KEEN, playDay } from '../../scripts/balance/players.ts';
import { inspectText } from '../../src/modes/transfer.ts';
import { careerFormat } from '../../src/saves/career/format.ts';
import { favouriteShelf } from '../../src/sim/career/shop/regulars.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';

test.each(readdirSync('tests/fixtures/careers'))('%s opens whole, gets its letter and takes up the books', (name) => {
  const { state: before } = fixture(`careers/${name}`).saves.career;
  const save = inspectText(fixtureText(`careers/${name}`)).states.get('career');
  expect(save).toMatchObject(before);
  const { books, day, town, shelves } = save.career;
  expect(town.neighbours.map(({ orderedFrom }) => orderedFrom)).toEqual(
    town.neighbours.map(({ id }) => favouriteShelf({ shelves }, id)),
  );
  expect([books.greeting, books.known.length]).toEqual(['letter', 9 + Math.min(day, 30)]);

  const hand = handOn(save.career, (career) => expect(careerFormat.schema({ ...save, career })).toBeUndefined());
  for (let night = 0; night < 4; night++) {
    playDay(hand, KEEN);
    KEEN.errands(hand);
    expect(hand.try({ type: 'sleep' })).toBe(true);
  }
  expect(hand.career.year.annals.deeds.fits).toBeGreaterThan(3);
  expect(hand.career.books.loyalReaders).toBeGreaterThan(3);
  expect(hand.career.books.known.length).toBeGreaterThan(books.known.length);
  expect(Object.keys(hand.career.books.chains).length > 0).toBe(hand.career.town.neighbours.length > 0);
  expect(town.neighbours.filter(({ hearts }, index) => hand.career.town.neighbours[index].hearts < hearts)).toEqual([]);
});
