import { expect, test } from 'vitest';
import { nearestWhole } from '../../src/sim/range.ts';
import { MARKUP, QUANTITY } from '../../src/sim/ten-day/settings.ts';
import { parseNumber, rupiah } from '../../src/text/numbers.ts';

test('amounts have dots between thousands, and no space', () => {
  expect([0, 999, 1500, -78, -1234567].map(rupiah)).toEqual(['Rp0', 'Rp999', 'Rp1.500', '-Rp78', '-Rp1.234.567']);
});

test.each([
  ...['45', ' 45 ', '45%', '45 %', '045', '４５', '45,'].map((typed) => [typed, 45, MARKUP]),
  ['45,5', 46, MARKUP],
  ['45.5', 46, MARKUP],
  ['999', 160, MARKUP],
  ['0', 5, MARKUP],
  ['-5', 5, MARKUP],
  ['99', 30, QUANTITY],
  ['1.500', 30, QUANTITY],
  ['1,500', 30, QUANTITY],
  ['0', 1, QUANTITY],
])('%j is used as %i', (typed, used, range) => {
  expect(nearestWhole(parseNumber(typed), range)).toBe(used);
});

test.each([
  ['1,000', 1000],
  ['1.000', 1000],
  ['1,234,567.5', 1234567.5],
  ['1.234.567,5', 1234567.5],
  ['0,500', 0.5],
  ['1,50', 1.5],
])('%j is read as %d', (typed, number) => {
  expect(parseNumber(typed)).toBe(number);
});

test.each(['', ' ', 'abc', '1e2', '0x10', '4 5', '1,2,3', '1,000,5', '-', '%', 'Infinity'])(
  '%j is no number',
  (typed) => {
    expect(parseNumber(typed)).toBeUndefined();
  },
);
