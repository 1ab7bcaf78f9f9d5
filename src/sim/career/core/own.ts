import type { ShopLooks } from '../content/own.ts';

/** What makes the shop the player's own. None of it bears on trade. */
export interface Own {
  /** Null where the player has given none. */
  readonly names: Readonly<Record<'shop' | 'owner' | 'cat', string | null>>;
  readonly looks: ShopLooks;
}

export const UNNAMED: Own = {
  names: { shop: null, owner: null, cat: null },
  looks: { sign: 'teak', walls: 'cream', awning: 'green' },
};
