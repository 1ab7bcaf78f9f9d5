import { expect, test } from 'vitest';
import { stars } from '../../src/text/amounts.ts';
import { shortRupiah } from '../../src/text/short-rupiah.ts';

test('large amounts are shortened, and never rounded up', () => {
  expect([9999, 12_599, 20_000, 999_999, 1_250_000, -15_000].map(shortRupiah)).toEqual([
    'Rp9.999',
    'Rp12,5 rb',
    'Rp20 rb',
    'Rp999,9 rb',
    'Rp1,2 jt',
    '-Rp15 rb',
  ]);
});

test('a rating shows a whole number only once it has reached it', () => {
  expect([2.5, 3.99, 4, 4.3].map(stars)).toEqual(['2,5', '3,9', '4,0', '4,3']);
});
