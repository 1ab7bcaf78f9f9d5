import { sum } from '../../table.ts';
import { STOREROOM } from '../content/year-settings.ts';
import type { Career } from '../core/career.ts';
import { inBoxes } from '../core/stock.ts';

/** What a night costs for the boxes that don't fit in the storeroom. It is why a bargain can be too big. */
export function shedRent({ shelves }: Career): number {
  return STOREROOM.perCopy * sum(shelves, (shelf) => Math.max(0, inBoxes(shelf) - STOREROOM.free));
}
