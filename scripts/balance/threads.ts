// Every thread runs every row, in step. Each plays only its own seeds, and hears from the others how theirs went.
import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';

export interface Seat {
  readonly thread: number;
  /** In shared memory: how many times each thread has come to `meet`. */
  readonly meetings: Int32Array;
}

/** Nothing where rows run alone, as in a test. */
let team: (Seat & { readonly channels: readonly BroadcastChannel[] }) | undefined;

/** Waits until every thread has come this far. */
function meet({ thread, meetings }: Seat): void {
  const before = Atomics.add(meetings, thread, 1);
  Atomics.notify(meetings, thread);
  for (const other of meetings.keys()) Atomics.wait(meetings, other, before);
}

export function joinThreads(seat: Seat): void {
  const channels = Array.from(seat.meetings, (_, thread) => new BroadcastChannel(`thread ${thread}`).unref());
  team = { ...seat, channels };
  // A channel misses what was sent before it opened.
  meet(seat);
}

/**
 * `seeds.map(play)`, on every core. A seed always falls to the same thread, which therefore has its lives so far.
 * What `play` gives is copied between threads, so it must be plain data, and is best kept small.
 */
export function bySeed<Result>(seeds: readonly number[], play: (seed: number) => Result): Result[] {
  const joined = team;
  if (!joined) return seeds.map((seed) => play(seed));
  const { thread, channels } = joined;
  const threadOf = (seed: number): number => seed % channels.length;

  // The other threads aren't playing these seeds, so a `bySeed` within `play` must not wait for them.
  team = undefined;
  const own = new Map(seeds.filter((seed) => threadOf(seed) === thread).map((seed) => [seed, play(seed)]));
  team = joined;

  channels[thread]?.postMessage(own);
  meet(joined);
  const all: Map<number, Result>[] = channels.map((channel, other) =>
    other === thread ? own : receiveMessageOnPort(channel as unknown as MessagePort)?.message,
  );
  return seeds.map((seed) => all[threadOf(seed)]?.get(seed) as Result);
}

/** Slow work that no seed divides: one thread does it for all. */
export function once<Result>(work: () => Result): Result {
  return bySeed([0], work)[0] as Result;
}
