import { keysOf } from '../../table.ts';
import type { Gate } from '../core/offer.ts';
import type { Trait } from './traits.ts';
import type { Sway } from './weeks.ts';

export interface Extension extends Sway {
  readonly price: number;
  /** So many known titles with this trait. */
  readonly titles: { readonly trait: Trait; readonly count: number };
}

const TABLE = {
  kidsCorner: { price: 9_000, titles: { trait: 'children', count: 8 }, pays: { kids: 15 } },
  loft: { price: 24_000, titles: { trait: 'long', count: 10 }, pays: { novel: 10, business: 10 } },
  terrace: { price: 55_000, titles: { trait: 'calm', count: 16 }, pays: { bread: 20, novel: 5, business: 5, kids: 5 } },
} as const satisfies Record<string, Extension>;

export type ExtensionId = keyof typeof TABLE;
export const EXTENSIONS: Readonly<Record<ExtensionId, Extension>> = TABLE;
export const EXTENSION_IDS: readonly ExtensionId[] = keysOf(EXTENSIONS);
export const EXTENSIONS_OPEN: Gate = { level: 5, day: 13 };
