import type { Career } from '../../src/sim/career/core/career.ts';
import type { Life } from './players.ts';
import { type Gain, median } from './statistics.ts';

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

/** The median day on whose evening something is first true. A life in which it never is counts as endless. */
export function medianDay(
  player: string,
  goal: string,
  { from, to }: { from: number; to: number },
  lives: readonly Life[],
  isReached: (career: Career) => boolean,
): Finding {
  const day = median(lives.map(({ evenings }) => evenings.find(isReached)?.day ?? Infinity));
  return {
    player,
    must: `${goal} on day ${from}–${to}`,
    measured: `day ${day} (median)`,
    holds: day >= from && day <= to,
  };
}
