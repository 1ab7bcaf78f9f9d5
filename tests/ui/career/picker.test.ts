import { expect, test } from 'vitest';
import { TITLE_IDS, titleOf } from '../../../src/sim/career/content/titles.ts';
import { titleText } from '../../../src/text/id/career/books.ts';
import { EVERYTHING, find, learntTraits } from '../../../src/ui/career/books/picker/search.ts';
import { stocked, withBooks } from '../../support/books.ts';

const { career } = withBooks(stocked, {
  known: TITLE_IDS,
  learnt: ['lighthouse', 'potBand'],
  cards: { potBand: { day: 1, readers: [null] } },
});
const found = (search) => find(career, TITLE_IDS, { ...EVERYTHING, ...search });

test('every title is found by its name, its author and its blurb', () => {
  for (const title of TITLE_IDS) {
    for (const typed of Object.values(titleText[title])) expect(found({ typed })).toContain(title);
  }
});

test.each([
  'PENUNGGU mercusuar',
  '  penunggu \u00a0 mercusuar ',
  'Pénunggu mërcusuar',
  '“Penunggu Mercusuar”',
  '"penunggu" ‘mercusuar’',
  "penung'gu mercu’suar",
  'mercusuar, penunggu',
  'penunggu mercu\u200bsuar',
])('%j reads as its clean form', (typed) => expect(found({ typed })).toEqual(['lighthouse']));

test('nothing typed finds everything, and signs that mean something to a pattern are only signs', () => {
  expect(['', '  ', '(', '.*'].map((typed) => found({ typed }))).toEqual(Array(4).fill(TITLE_IDS));
  expect(['zzzz', '📚', '<b>qq'].flatMap((typed) => found({ typed }))).toEqual([]);
});

test('a word in a name comes before one in a blurb', () => {
  const inName = found({ typed: 'perahu' }).map((title) => /\bperahu/i.test(titleText[title].name));
  expect(new Set(inName).size).toBe(2);
  expect(inName).toEqual(inName.toSorted().reverse());
});

test('filters narrow together, and a trait tells nothing of a title that isn’t learnt', () => {
  expect(found({ traits: ['sea'] })).toEqual(['lighthouse']);
  expect(found({ traits: ['sea', 'music'] })).toEqual([]);
  expect(found({ shelf: 'kids', unsigned: true })).toEqual(
    TITLE_IDS.filter((title) => titleOf(title).shelf === 'kids' && title !== 'potBand'),
  );
  expect(new Set(learntTraits(career, ['lighthouse', 'marege']))).toEqual(new Set(titleOf('lighthouse').traits));
});
