import type { Report } from '../../../sim/career/shop/report.ts';
import { goodsText, reportText } from '../../../text/bundles/career/common.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';

/** One sentence on what cost the most sales, in the figures of the report above it. */
export function adviceOn({ tally, loss }: Report): string {
  const text = reportText.value.advice;
  if (!loss) return tally.dear ? text.onlyBrowsing(tally.dear) : text.noLoss;
  const { cause, count } = loss;
  const bareShelves = tally.stockOuts > count ? text.someStockOutsLeft(tally.stockOuts, count) : text.noStock(count);
  return {
    soldOut: `${bareShelves}: ${text.orderMore}.`,
    slowRefill: `${bareShelves}: ${text.refillFaster}.`,
    understaffed: `${text.impatient(count)}: ${text.hire}.`,
    slowTill: `${text.impatient(count)}: ${text.helpAtTill}.`,
    shutOut: text.shutOut(count),
    dear: text.dear(count),
  }[cause];
}

/** Where both would speak of prices, the reckoning knows the day better. */
export function tipOn(report: Report): string {
  const { loss, reckoning } = report;
  if (!reckoning) return adviceOn(report);
  const { kind, amount, shelf } = reckoning;
  const reckoned = paperText.value.reckoning[kind](amount, shelf ? goodsText.value[shelf].short : '');
  return !loss || loss.cause === 'dear' ? reckoned : `${adviceOn(report)} ${reckoned}`;
}
