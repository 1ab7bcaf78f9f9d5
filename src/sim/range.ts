export interface Range {
  readonly min: number;
  readonly max: number;
}

export function clamp(value: number, { min, max }: Range): number {
  return Math.min(max, Math.max(min, value));
}

/** The whole number in range that is nearest to what was asked for. */
export function nearestWhole(value: number, range: Range): number {
  return clamp(Math.round(value), range);
}
