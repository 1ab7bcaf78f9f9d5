import { SPECIALS } from '../../../sim/career/content/pastries.ts';
import { about, type Thing } from '../../../sim/career/content/things.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { isSpokenFor } from '../../../sim/career/core/claims.ts';
import { adding } from '../../../sim/career/core/inventory.ts';
import { onSale } from '../../../sim/career/home/display-case.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { townText } from '../../../text/bundles/career/town.ts';

/** What will become of something in the store, if it is left there. */
export function fateOf(career: Career, thing: Thing): string {
  const text = homeText.value.store;
  const { price, dish, energy } = about(thing);
  if (thing in SPECIALS) return townText.value.bakery.special;
  if (!price) return energy ? '' : text.material;
  if (career.home.kept.includes(thing)) return text.kept;
  if (isSpokenFor(career, thing)) return text.reserved;
  return onSale(career, dish ? 'dish' : 'ware').includes(thing) ? text.onSale(price) : text.noCorner;
}

export function fateOnceMade(career: Career, thing: Thing, count = 1): string {
  return fateOf({ ...career, home: { ...career.home, store: adding(career.home.store, thing, count) } }, thing);
}
