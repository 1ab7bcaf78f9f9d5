import { expect, test } from 'vitest';
import { dateInJakarta, msUntilMidnight, readDate, writeDate } from '../../src/modes/calendar.ts';

test('the date turns at midnight in Jakarta', () => {
  const midnight = Date.parse('2026-12-25T00:00:00+07:00');
  expect([midnight - 1, midnight].map(dateInJakarta).map(writeDate)).toEqual(['2026-12-24', '2026-12-25']);
  expect(msUntilMidnight(midnight - 1)).toBe(1);
});

test('a leap day is a date', () => {
  expect(writeDate(readDate('2028-02-29'))).toBe('2028-02-29');
});

test.each(['', '2026-12-2', '2026-02-30', '2026-13-01', '1969-12-31', '25-12-2026', '2026-12-25x'])(
  '"%s" is no date',
  (text) => expect(readDate(text)).toBeUndefined(),
);
