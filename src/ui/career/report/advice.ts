import { SETTINGS } from '../../../sim/career/settings.ts';
import { greatestLoss, type Report } from '../../../sim/career/shop/report.ts';
import type { Shelf } from '../../../sim/career/shop/shelf.ts';
import { reportText as text } from '../../../text/career/report.ts';

/** What cost the most sales. Even a fair price turns some away, and cutting it would only lose money. */
export function adviceOn(report: Report, shelves: readonly Shelf[]): string {
  const loss = greatestLoss(report);
  if (!loss) return text.noLoss;
  const fair = shelves.every(({ markup }) => markup <= SETTINGS.satisfaction.fairMarkup);
  if (loss !== 'dear' || !fair) return text.losses[loss](report.tally[loss]);
  const { tally } = report;
  const next = greatestLoss(report, 'dear');
  return next ? text.fairPricesBut(tally.dear, text.losses[next](tally[next])) : text.fairPrices(tally.dear);
}
