import { expect, test } from 'vitest';
import { fitsOf } from '../../../../src/sim/career/books/match.ts';
import { ASK_IDS, askOf } from '../../../../src/sim/career/content/asks.ts';
import { REQUEST_IDS, REQUESTS_OF } from '../../../../src/sim/career/content/requests/all.ts';
import { RESIDENT_IDS } from '../../../../src/sim/career/content/residents.ts';
import { isRare, TITLE_IDS, TITLES, titlesFrom } from '../../../../src/sim/career/content/titles.ts';
import * as en from '../../../../src/text/en/career/books.ts';
import * as enReaders from '../../../../src/text/en/career/readers.ts';
import * as id from '../../../../src/text/id/career/books.ts';
import * as idReaders from '../../../../src/text/id/career/readers.ts';
import { reached } from '../../../../tests/support/town.ts';

test('no shelf has far more titles than another, a tenth or so are rare, and each has three or four traits', () => {
  const count = (group) => TITLE_IDS.filter((title) => (isRare(title) ? 'rare' : TITLES[title].shelf) === group).length;
  for (const shelf of ['novel', 'business', 'kids']) expect(count(shelf) / TITLE_IDS.length).toBeCloseTo(0.3, 1);
  expect(count('rare') / TITLE_IDS.length).toBeCloseTo(0.1, 1);
  expect(new Set(TITLE_IDS.map((title) => new Set(TITLES[title].traits).size))).toEqual(new Set([3, 4]));
  expect(titlesFrom('start')).toHaveLength(9);
  expect(REQUEST_IDS.length).toBeGreaterThanOrEqual(200);
});

test('every request, a resident’s too, has a fit that needs nothing but boxes', () => {
  const isEasyToFind = (title) => !isRare(title) && ['start', 'box'].includes(TITLES[title].source);
  // A half-remembered title is asked for only once it is known.
  const open = ASK_IDS.filter((ask) => !askOf(ask).wants.title);
  expect(open.filter((ask) => !fitsOf(ask).some(isEasyToFind))).toEqual([]);
});

test('exactly one title answers whoever half remembers a book', () => {
  expect(REQUESTS_OF.halfRemembered.map(fitsOf)).toEqual(
    REQUESTS_OF.halfRemembered.map((ask) => [askOf(ask).wants.title]),
  );
});

test('every title fits some plain request', () => {
  const fitted = new Set(REQUESTS_OF.plain.flatMap(fitsOf));
  expect(TITLE_IDS.filter((title) => !fitted.has(title))).toEqual([]);
});

test('legal play finds every title, and finishes every resident’s chain', () => {
  const { books } = reached((career) => career.books.known.length === TITLE_IDS.length).career;
  expect(RESIDENT_IDS.map((resident) => books.chains[resident].met)).toEqual(Array(16).fill(3));
});

test.each([
  ['Indonesian', id, idReaders],
  ['English', en, enReaders],
])(
  'in %s, blurbs keep to 160 characters, opening lines to 200, and nothing is said twice',
  (_, { titleText }, readers) => {
    const openings = TITLE_IDS.map((title) => readers.openingLines[title]);
    expect(openings.filter((lines) => !lines || lines.length > 200)).toEqual([]);
    const requests = Object.values({
      ...readers.requestText,
      ...readers.halfRememberedRequests,
      ...readers.anotherLikeItRequests,
      ...readers.cantSayRequests,
      ...readers.twoRoadsRequests,
    });
    expect(requests).toHaveLength(REQUEST_IDS.length);
    const titles = Object.values(titleText);
    expect(titles.filter(({ blurb }) => blurb.length > 160)).toEqual([]);
    const lines = [
      ...titles.flatMap(({ name, blurb }) => [name, blurb]),
      ...openings,
      ...requests.flatMap(({ ask, thanks, note, miss, slipped, questions = [] }) => [
        ask,
        thanks,
        note,
        miss,
        slipped?.thanks,
        slipped?.note,
        ...questions.map(({ answer }) => answer),
      ]),
    ].filter(Boolean);
    expect(lines.filter((line, index) => lines.indexOf(line) !== index)).toEqual([]);
  },
);
