import { SHOP_LOOKS, type ShopPart } from '../../../sim/career/content/own.ts';
import { keysOf } from '../../../sim/table.ts';
import type { Path } from '../../router.ts';

export const LOOKS_PATH = ['menu', 'dandan'] as const;

/** What follows it, to open on one part. Addresses last for ever, so they don't follow the code's names. */
export const PART_IN_ADDRESS: Readonly<Record<ShopPart, string>> = { sign: 'papan', walls: 'dinding', awning: 'tenda' };

export function partAt([, , asked]: Path): ShopPart {
  return keysOf(SHOP_LOOKS).find((part) => PART_IN_ADDRESS[part] === asked) ?? 'sign';
}
