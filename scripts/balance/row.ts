export interface Finding {
  readonly player: string;
  readonly must: string;
  readonly measured: string;
  readonly holds: boolean;
}

/** Every player meets the same seeds, so that a difference is skill and not luck. */
export type Row = (seeds: readonly number[]) => Finding[];

export function seedsUpTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

export function percent(share: number, places = 0): string {
  return `${(share * 100).toFixed(places)}%`;
}

export function money(amount: number): string {
  return `${amount < 0 ? '-' : ''}Rp${Math.abs(Math.round(amount)).toLocaleString('id-ID')}`;
}
