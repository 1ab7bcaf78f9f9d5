import { BOOKS } from '../../books.ts';
import { keysOf } from '../table.ts';

export interface Good {
  readonly cost: number;
  /** How strongly its shelf draws customers. */
  readonly demand: number;
  /** The share of buyers who take one on their way to the till, at the usual markup. */
  readonly addOn?: number;
}

const TABLE = {
  ...BOOKS,
  bread: { cost: 24, demand: 0, addOn: 0.4 },
  gadgets: { cost: 210, demand: 0.5 },
} as const satisfies Record<string, Good>;

export type ShelfId = keyof typeof TABLE;
export const GOODS: Readonly<Record<ShelfId, Good>> = TABLE;
export const SHELF_IDS: readonly ShelfId[] = keysOf(GOODS);
