import { type Gain, median } from './statistics.ts';

export interface Finding {
  readonly player: string;
  readonly must: string;
  readonly measured: string;
  readonly holds: boolean;
  /** For a target that is known to be missed: the lower bar that keeps it from getting worse. */
  readonly guard?: Pick<Finding, 'must' | 'holds'>;
}

/** Every player meets the same seeds, so that a difference is skill and not luck. */
export type Row = (seeds: readonly number[]) => Finding[];

/** By name, each with as many seeds as its margin needs. */
export type Rows = Readonly<Record<string, readonly [row: Row, seeds: number]>>;

/** The keen player's lives are the longest, and all their rows share them. */
export const KEEN_SEEDS = 10;

export function seedsUpTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

export function percent(share: number, places = 0): string {
  return `${(share * 100).toFixed(places)}%`;
}

export function money(amount: number): string {
  return `${amount < 0 ? '-' : ''}Rp${Math.abs(Math.round(amount)).toLocaleString('id-ID')}`;
}

/** With its standard error: `+Rp357 ± Rp343`. */
export function moneyGained({ mean, error }: Gain): string {
  return `${mean > 0 ? '+' : ''}${money(mean)} ± ${money(error)}`;
}

interface Span {
  readonly from: number;
  readonly to: number;
}

export function range(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)].map((one) => (one === Infinity ? 'never' : one));
  return least === most ? `${least}` : `${least}–${most}`;
}

export function medianDay(player: string, goal: string, { from, to }: Span, days: readonly number[]): Finding {
  const day = median(days);
  return {
    player,
    must: `${goal} on day ${from}–${to}`,
    measured: `day ${day} (median)`,
    holds: day >= from && day <= to,
  };
}

/** As `medianDay`, but of every life. */
export function everyDay(player: string, goal: string, { from, to }: Span, days: readonly number[]): Finding {
  return {
    player,
    must: from > 1 ? `${goal} on day ${from}–${to}` : `${goal} by day ${to}`,
    measured: `day ${range(days)}`,
    holds: days.every((day) => day >= from && day <= to),
  };
}
