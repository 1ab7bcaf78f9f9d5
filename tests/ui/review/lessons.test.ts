import { expect, test } from 'vitest';
import { choicesOf } from '../../../src/sim/ten-day/coach/choice.ts';
import { sizeOf } from '../../../src/sim/ten-day/coach/lessons.ts';
import { review } from '../../../src/sim/ten-day/coach/review.ts';
import { allAtOnce } from '../../../src/sim/ten-day/coach/thinking.ts';
import { newRun } from '../../../src/sim/ten-day/run.ts';
import { nameMistake } from '../../../src/ui/review/mistakes.ts';
import { PLAYERS, playedBy } from '../../support/habits.ts';

const SEEDS = [1, 2, 3];
const CLOSED = 'Toko tutup, padahal ada pembaca yang siap membeli';
const HOARD = 'Terlalu banyak Bisnis Praktis, sementara rak lain kekurangan';

function lessonsFor(player, seed) {
  const opening = newRun(seed);
  const { lessons, best } = allAtOnce(review(opening, choicesOf(playedBy(PLAYERS[player], opening))));
  return lessons.map((lesson) => {
    const size = sizeOf(lesson.cost, best);
    return { ...lesson, size, words: nameMistake(lesson.habit, lesson.books, size) };
  });
}

test.each([
  ['spends all on Bisnis, every day', 'grave', HOARD],
  ['spends all on 22 Bisnis, and sells at 160%', 'grave', HOARD],
  ['keeps 20 Novel, and one of the others', 'grave', 'Terlalu banyak Novel Hangat, sementara rak lain kekurangan'],
  ['asks the highest markup', 'grave', 'Hargamu jauh terlalu mahal'],
  ['asks a little too much', 'slight', 'Hargamu sedikit terlalu mahal'],
  ['asks the lowest markup', 'grave', 'Hargamu jauh terlalu murah'],
  ['never touches the markup', 'clear', 'Hargamu terlalu murah'],
  ['swings between 20% and 140%', 'grave', 'Hargamu naik turun: kadang kemurahan, kadang kemahalan'],
  ['skips every other day', 'grave', CLOSED],
  ['skips one day', 'clear', CLOSED],
  ['never opens', 'grave', CLOSED],
  ['buys only on the first day', 'grave', CLOSED],
  ['buys 20 of each on the last day', 'clear', 'Belanja semua judul terlalu banyak untuk hari terakhir'],
  ['buys 10 of each, every day', 'grave', 'Belanja semua judul jauh terlalu banyak'],
  ['buys 15 Anak a day', 'grave', 'Belanja Petualangan Anak jauh terlalu banyak'],
  ['buys one of each', 'grave', 'Stok semua judul jauh dari cukup'],
  ['never buys Bisnis', 'grave', 'Rak Bisnis Praktis dibiarkan kosong'],
  ['sells only Anak', 'grave', 'Rak Novel Hangat dan Bisnis Praktis dibiarkan kosong'],
])('whoever %s has a %s lesson: %s', (player, size, words) => {
  for (const seed of SEEDS) expect(lessonsFor(player, seed)[0]).toMatchObject({ size, words });
});

test('a second bad habit is the second lesson', () => {
  const [, second] = lessonsFor('spends all on 22 Bisnis, and sells at 160%', 1);
  expect(second).toMatchObject({ habit: 'tooDear', days: 10, markup: { chosen: 160 } });
});

test('a steady markup is not called a swing, though it is too low on some days and too high on others', () => {
  const habits = SEEDS.flatMap((seed) => lessonsFor('always asks 70%', seed).map(({ habit }) => habit));
  expect(habits).toEqual(expect.arrayContaining(['tooCheap', 'tooDear']));
  expect(habits).not.toContain('swinging');
});
