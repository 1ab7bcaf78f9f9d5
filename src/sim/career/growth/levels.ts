import { DAY_MINUTES, SETTINGS } from '../content/settings.ts';
import type { Draft } from '../core/draft.ts';
import { profitOf } from '../core/ledger.ts';
import { openedByLevel } from './openings.ts';

/** The balance at closing that takes a shop past this level. */
export function balanceToPass(level: number): number {
  return level * SETTINGS.balancePerLevel;
}

/** Called at closing, once the bills are paid. */
export function updateLevelAndTotals(career: Draft): void {
  const { totals } = career.growth;
  const { tally, minute } = career.today;
  const smooth = minute >= DAY_MINUTES && tally.served > tally.shutOut && !tally.stockOuts && !tally.impatient;
  const level = Math.max(career.growth.level, Math.floor(career.balance / SETTINGS.balancePerLevel) + 1);
  const levelBefore = career.growth.level;
  career.growth = {
    ...career.growth,
    level,
    totals: {
      served: totals.served + tally.served,
      revenue: totals.revenue + career.ledger.revenue,
      bestProfit: Math.max(totals.bestProfit, profitOf(career.ledger)),
      busiestDay: Math.max(totals.busiestDay, tally.served),
      smoothDays: totals.smoothDays + Number(smooth),
    },
  };
  if (openedByLevel(career, levelBefore).length) career.happened.push({ kind: 'newLevel', level });
}
