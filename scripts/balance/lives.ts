import { isDeepStrictEqual } from 'node:util';
import type { Career } from '../../src/sim/career/core/career.ts';
import { sum } from '../../src/sim/table.ts';
import { type Diary, type Entry, writingIn } from './diary.ts';
import { eveningsOf, type Life, lifeOf, type Player } from './players.ts';
import { bySeed } from './threads.ts';

export type Days = readonly [first: number, last: number];

/** A career as far as any row has needed it, and the means to play on from there. */
interface Played {
  readonly evenings: Career[];
  readonly diary: Diary;
  readonly rest: Iterator<Career, void>;
}

const known: { readonly player: Player; readonly lives: Map<number, Played> }[] = [];

function playedBy(player: Player, seed: number): Played {
  // Not keyed by JSON, which drops functions and so can't tell two players' errands apart.
  let entry = known.find((other) => isDeepStrictEqual(other.player, player));
  if (!entry) {
    entry = { player, lives: new Map() };
    known.push(entry);
  }
  const diary: Diary = new Map();
  const played = entry.lives.get(seed) ?? { evenings: [], diary, rest: eveningsOf(player, seed, writingIn(diary)) };
  entry.lives.set(seed, played);
  return played;
}

function* replay({ evenings, rest }: Played): Generator<Career, void> {
  yield* evenings;
  for (let next = rest.next(); !next.done; next = rest.next()) {
    evenings.push(next.value);
    yield next.value;
  }
}

/**
 * A life of `days` days, or up to the evening on which `isDone`.
 * Rows share them: no player plays the same day of the same seed twice.
 */
export function sharedLife(player: Player, seed: number, days: number, isDone?: (evening: Career) => boolean): Life {
  return lifeOf(replay(playedBy(player, seed)), days, isDone);
}

/** Something measured of each seed's life, in the order of the seeds. */
export function measureLives<Figure>(
  player: Player,
  seeds: readonly number[],
  days: number,
  measure: (life: Life) => Figure,
): Figure[] {
  return bySeed(seeds, (seed) => measure(sharedLife(player, seed, days)));
}

/** The day of something in each life, which is played no further. It is endless where it doesn't come within `days`. */
export function daysOf(
  player: Player,
  seeds: readonly number[],
  days: number,
  dayOf: (evening: Career) => number | false | undefined,
): number[] {
  return bySeed(seeds, (seed) => dayOf(sharedLife(player, seed, days, (one) => !!dayOf(one)).career) || Infinity);
}

/** One of the diary's counts as a share of another, in each life. */
export function sharesOf(
  player: Player,
  seeds: readonly number[],
  [first, last]: Days,
  part: (entry: Entry) => number,
  whole: (entry: Entry) => number,
): number[] {
  return bySeed(seeds, (seed) => {
    // A day's entry is whole only once its evening's errands are done.
    sharedLife(player, seed, last + 1);
    const entries = [...playedBy(player, seed).diary].flatMap(([day, one]) => (day >= first && day <= last ? one : []));
    return sum(entries, part) / sum(entries, whole);
  });
}

/** The closing balances, in the order of the seeds. */
export function balancesOf(player: Player, seeds: readonly number[], days: number): number[] {
  return measureLives(player, seeds, days, ({ career }) => career.balance);
}

export function bankruptcies(player: Player, seeds: readonly number[], days: number): number {
  return measureLives(player, seeds, days, ({ bankrupt }) => bankrupt).filter(Boolean).length;
}
