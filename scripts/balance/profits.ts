import type { Career } from '../../src/sim/career/core/career.ts';
import { profitOf } from '../../src/sim/career/core/ledger.ts';
import { sum } from '../../src/sim/table.ts';
import { type Days, measureLives } from './lives.ts';
import type { Player } from './players.ts';
import { type Finding, percent } from './row.ts';
import { mean, pairedGain } from './statistics.ts';

/** Before what is invested, which would make the richer player look the poorer. */
export function profitsOf(player: Player, seeds: readonly number[], [first, last]: Days): number[] {
  const traded = ({ report }: Career): number => (report ? profitOf(report.ledger) - report.ledger.upgrades : 0);
  return measureLives(player, seeds, last, ({ evenings }) => sum(evenings.slice(first - 1), traded));
}

/** One player's profit as a share of another's. It holds only if it is within bounds by two standard errors. */
export function shareOf(
  player: Player,
  other: Player,
  seeds: readonly number[],
  days: Days,
  least: number,
  most = Infinity,
): Pick<Finding, 'measured' | 'holds'> {
  const baseline = profitsOf(other, seeds, days);
  const gain = pairedGain(profitsOf(player, seeds, days), baseline);
  const [share, error] = [1 + gain.mean / mean(baseline), gain.error / mean(baseline)];
  return {
    measured: `${percent(share, 1)} ± ${percent(error, 1)}`,
    holds: share - 2 * error >= least && share + 2 * error <= most,
  };
}
