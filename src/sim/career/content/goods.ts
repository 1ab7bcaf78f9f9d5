import { keysOf } from '../../table.ts';

export interface Good {
  readonly cost: number;
  /** How strongly its shelf draws customers. */
  readonly demand: number;
  /** The share of buyers who take one on their way to the till, at the usual markup. */
  readonly addOn?: number;
}

const TABLE = {
  novel: { cost: 42, demand: 1.18 },
  business: { cost: 68, demand: 0.88 },
  kids: { cost: 35, demand: 1.08 },
  bread: { cost: 24, demand: 0, addOn: 0.4 },
  gadgets: { cost: 210, demand: 0.5 },
} as const satisfies Record<string, Good>;

export type ShelfId = keyof typeof TABLE;
export const GOODS: Readonly<Record<ShelfId, Good>> = TABLE;
export const SHELF_IDS: readonly ShelfId[] = keysOf(GOODS);

export const BOOK_IDS = ['novel', 'business', 'kids'] as const satisfies readonly ShelfId[];
export type BookId = (typeof BOOK_IDS)[number];

export function isBook(shelf: ShelfId): shelf is BookId {
  return (BOOK_IDS as readonly ShelfId[]).includes(shelf);
}
