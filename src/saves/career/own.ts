import { SHOP_LOOKS, type ShopLooks } from '../../sim/career/content/own.ts';
import type { Own } from '../../sim/career/core/own.ts';
import { keysOf } from '../../sim/table.ts';
import { oneOf, record, type Schema, where } from '../schema.ts';
import { orNull, table } from './schema.ts';

const name = where<string>((value) => typeof value === 'string' && value.length > 0 && value.length <= 1000);

const looks = record<ShopLooks>({
  sign: oneOf(keysOf(SHOP_LOOKS.sign)),
  walls: oneOf(keysOf(SHOP_LOOKS.walls)),
  awning: oneOf(keysOf(SHOP_LOOKS.awning)),
});

export const own: Schema<Own> = record<Own>({ names: table(['shop', 'owner', 'cat'], orNull(name)), looks });
