import type { ChapterId } from './scenes/chapters.ts';

/** In characters, as a reader counts them. */
export const LONGEST_NAME = 24;

/** A chapter that has been told, or so many festivals taken part in. Any count, so that missing one costs no look. */
export type Earning = ChapterId | number;

/** The looks of each part of the shop, and what earns them. Saves hold the ids, so none may be renamed or removed. */
export const SHOP_LOOKS = {
  sign: { teak: 0, enamel: 0, slate: 0, carved: 2, plank: 'pinisi', bulbs: 'lampion' },
  walls: { cream: 0, duckEgg: 0, guava: 0, brick: 'potret', bamboo: 3, night: 'kartu' },
  awning: { green: 0, orange: 0, lurik: 0, batik: 'tudung', flag: 1, janur: 5 },
} as const satisfies Record<string, Record<string, Earning>>;

export type ShopPart = keyof typeof SHOP_LOOKS;
export type ShopLooks = { readonly [Part in ShopPart]: keyof (typeof SHOP_LOOKS)[Part] };
export type ShopLook = ShopLooks[ShopPart];
