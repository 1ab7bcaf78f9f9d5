export const MAX_SEED = 0xffffffff;

/** MurmurHash3's finaliser: each bit in changes about half the bits out. */
function mix(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** The seed of one named part of a game: a day, a customer, a single draw. */
export function branch(seed: number, name: number): number {
  return mix(mix(seed) + Math.imul(name + 1, 0x9e3779b9)) >>> 0;
}

/**
 * A draw in [0, 1). Luck is a hash rather than a stream, so no draw depends on how many came
 * before it. It is integer arithmetic of our own because a seed must outlive any library version.
 */
export function roll(seed: number, name: number): number {
  return branch(seed, name) / (MAX_SEED + 1);
}

export function pick<T>(choices: readonly [T, ...T[]], draw: number): T {
  return choices[Math.floor(draw * choices.length)] ?? choices[0];
}
