import { expect, test } from 'vitest';
import { FOLLOWER, live } from '../../../scripts/balance/players.ts';
import { EXTENSION_IDS } from '../../../src/sim/career/content/extensions.ts';
import { titlesFrom } from '../../../src/sim/career/content/titles.ts';
import { VILLAGE_IDS } from '../../../src/sim/career/content/villages.ts';
import { stillInBoxes } from '../../../src/sim/career/core/books.ts';
import { gardenOf } from '../../../src/sim/career/villages/gardens.ts';

const broughtNew: boolean[] = [];
const { career, evenings } = live(FOLLOWER, 1, 95, (after, { type }) => {
  if (type === 'buyBox' && stillInBoxes(after).length)
    broughtNew.push(after.books.box.contents.some(({ kind }) => kind === 'new'));
});

test('the mine doesn’t keep whoever follows the leads from the villages’ titles', () => {
  expect(evenings[29].books.known).toEqual(expect.arrayContaining(VILLAGE_IDS.flatMap((id) => titlesFrom(id))));
});

test('the leads find a use for a rich shop’s money', () => {
  expect(career.growth.extensions).toHaveLength(EXTENSION_IDS.length);
  expect(VILLAGE_IDS.some((village) => gardenOf(career, village).titles.length)).toBe(true);
});

test('even the smallest box never comes three nights running with nothing new', () => {
  expect(broughtNew.length).toBeGreaterThan(80);
  expect(broughtNew.map(Number).join('')).not.toContain('000');
});
