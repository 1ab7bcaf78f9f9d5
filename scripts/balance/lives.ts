import { isDeepStrictEqual } from 'node:util';
import type { Career } from '../../src/sim/career/core/career.ts';
import { eveningsOf, type Life, lifeOf, type Player } from './players.ts';
import { bySeed } from './threads.ts';

/** A career as far as any row has needed it, and the means to play on from there. */
interface Played {
  readonly evenings: Career[];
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
  const played = entry.lives.get(seed) ?? { evenings: [], rest: eveningsOf(player, seed) };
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

/** One `sharedLife` a seed. */
export function livesOf(
  player: Player,
  seeds: readonly number[],
  days: number,
  isDone?: (evening: Career) => boolean,
): Life[] {
  return bySeed(seeds, (seed) => sharedLife(player, seed, days, isDone));
}

/** The closing balances, in the order of the seeds. */
export function balancesOf(player: Player, seeds: readonly number[], days: number): number[] {
  return bySeed(seeds, (seed) => sharedLife(player, seed, days).career.balance);
}

export function bankruptcies(player: Player, seeds: readonly number[], days: number): number {
  return bySeed(seeds, (seed) => sharedLife(player, seed, days).bankrupt).filter(Boolean).length;
}
