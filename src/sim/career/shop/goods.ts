import { BOOKS } from '../../books.ts';
import { keysOf } from '../table.ts';

export interface Good {
  readonly cost: number;
  /** How strongly its shelf draws customers. */
  readonly demand: number;
}

export const GOODS = { ...BOOKS } as const satisfies Record<string, Good>;

export type ShelfId = keyof typeof GOODS;
export const SHELF_IDS: readonly ShelfId[] = keysOf(GOODS);
