export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

/** Of the mean. One value says nothing of the spread, so its error is endless. */
export function standardError(values: readonly number[]): number {
  if (values.length < 2) return Infinity;
  const average = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - average) ** 2)) / (values.length - 1));
}

export interface Gain {
  readonly mean: number;
  readonly error: number;
}

/** How far `results` are above `baseline`. Taken seed by seed, so that the luck both met cancels out. */
export function pairedGain(results: readonly number[], baseline: readonly number[]): Gain {
  if (results.length !== baseline.length) throw new Error('A paired comparison needs the same seeds on both sides.');
  const differences = results.map((result, index) => result - (baseline[index] as number));
  return { mean: mean(differences), error: standardError(differences) };
}

/** Luck alone puts a gain of nothing beyond two standard errors about one time in thirty, on 20 seeds. */
export function isClearGain({ mean, error }: Gain): boolean {
  return mean > 2 * error;
}
