/** The paints of every scene. Sharing so few is what makes them pages of one book. */
export const PAINT = {
  ink: '#3b2820',
  paper: '#fffaf0',
  cream: '#f8e8c8',
  plaster: '#f3d9ae',
  straw: '#e2b877',
  oak: '#c58f58',
  teak: '#9a623a',
  walnut: '#66402a',
  clay: '#c4603a',
  brick: '#a3432a',
  rose: '#e39a8c',
  plum: '#86506e',
  gold: '#e9ae3c',
  lamplight: '#ffe9a6',
  leaf: '#6f9a56',
  moss: '#41704c',
  teal: '#3f726e',
  mint: '#a9c8b2',
  indigo: '#3f5682',
  sky: '#8fbfd6',
  /** See-through, so that they suit whatever lies under them. */
  shade: '#4a24102b',
  shine: '#ffffff55',
} as const;

/** Blends two `#rrggbb` colours: a share of 0 is all `from`, and 1 is all `to`. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16)) as [number, number];
    return (256 + Math.round(a + (b - a) * share)).toString(16).slice(1);
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

/** Goes round and round a list, so that any whole number from 0 up picks something. */
export function cycle<T>(list: readonly T[], index: number): T {
  return list[index % list.length] as T;
}

export const IRON = '#55525c';

export const STEEL = '#b4bcc4';

export const DULL_STEEL = '#8d979f';

export const BRIGHTS: readonly string[] = [PAINT.clay, PAINT.gold, PAINT.teal, PAINT.rose, PAINT.plum];
