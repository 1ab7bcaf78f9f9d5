import { clamp } from '../../range.ts';
import { effectOf } from '../content/furniture.ts';
import { GOODS } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import type { Shelf } from '../core/shelf.ts';

/** That someone who came for a thing will pay its markup. */
export function buyChance(career: Career, markup: number): number {
  const { buyChance: chance } = SETTINGS.customer;
  const ofPrice = clamp(chance.atCost - markup / 100, chance);
  return Math.min(chance.max, ofPrice * (1 + effectOf(career.growth.furniture, 'buyChance')));
}

/** That a buyer also takes one from this shelf. It falls with the markup as any sale does. */
export function addOnChance(career: Career, shelf: Shelf): number {
  const { addOn = 0 } = GOODS[shelf.id];
  return addOn && (addOn * buyChance(career, shelf.markup)) / buyChance(career, SETTINGS.markup.start);
}
