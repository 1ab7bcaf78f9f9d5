import { keysOf } from '../../table.ts';
import type { Offer } from '../core/offer.ts';
import type { ShelfId } from './goods.ts';

/** Each adds the shelf of the same name, whose goods are in `GOODS`. */
export const SECTIONS = {
  bread: { level: 3, price: 500 },
  gadgets: { level: 5, price: 1000 },
} as const satisfies { [Id in ShelfId]?: Offer };

export type SectionId = keyof typeof SECTIONS;
export const SECTION_IDS: readonly SectionId[] = keysOf(SECTIONS);
