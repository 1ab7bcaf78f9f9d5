import { sum } from '../../table.ts';
import { WORKS } from '../content/villages.ts';
import { STOREROOM } from '../content/year-settings.ts';
import type { Career } from '../core/career.ts';
import { inBoxes } from '../core/stock.ts';

/** Of each shelf. */
export function freeStorage({ villages }: Career): number {
  return STOREROOM.free + (villages.works.includes('granary') ? WORKS.granary.copies : 0);
}

/** What a night costs for the boxes that don't fit in the storeroom. It is why a bargain can be too big. */
export function shedRent(career: Career): number {
  return STOREROOM.perCopy * sum(career.shelves, (shelf) => Math.max(0, inBoxes(shelf) - freeStorage(career)));
}
