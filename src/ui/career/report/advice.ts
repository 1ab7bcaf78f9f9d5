import { whyNot } from '../../../sim/career/actions.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import type { Tally } from '../../../sim/career/core/today.ts';
import { greatestLoss, putOffByPrice, refillsFellBehind } from '../../../sim/career/shop/losses.ts';
import { goodsText, reportText } from '../../../text/bundles/career/common.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';

/** One sentence on what cost the most sales, in the figures of the report above it. */
export function adviceOn(career: Career, tally: Tally): string {
  const text = reportText.value.advice;
  switch (greatestLoss(career, tally)) {
    case 'noStock': {
      const { stockOuts, noStock } = tally;
      const loss = stockOuts > noStock ? text.someStockOutsLeft(stockOuts, noStock) : text.noStock(noStock);
      return `${loss}: ${refillsFellBehind(career) ? text.refillFaster : text.orderMore}.`;
    }
    case 'impatient':
      return `${text.impatient(tally.impatient)}: ${whyNot(career, { type: 'hire' }) ? text.helpAtTill : text.hire}.`;
    case 'shutOut':
      return text.shutOut(tally.shutOut);
    case 'dear':
      return text.dear(putOffByPrice(career, tally));
    case undefined:
      return tally.dear ? text.onlyBrowsing(tally.dear) : text.noLoss;
  }
}

/** One sentence on what the owner's prices, table or buying gained or missed. */
function reckoningOn({ report }: Career): string {
  const reckoning = report?.reckoning;
  if (!reckoning) return '';
  const { kind, amount, shelf } = reckoning;
  return paperText.value.reckoning[kind](amount, shelf ? goodsText.value[shelf].short : '');
}

/** Where both would speak of prices, the reckoning knows the day better. */
export function tipOn(career: Career, tally: Tally): string {
  const reckoning = reckoningOn(career);
  const loss = greatestLoss(career, tally);
  return reckoning && (loss === 'dear' || !loss) ? reckoning : `${adviceOn(career, tally)} ${reckoning}`.trim();
}
