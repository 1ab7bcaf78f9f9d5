import { brewOf } from '../../src/sim/career/content/brews.ts';
import { dishOf } from '../../src/sim/career/content/dishes.ts';
import { ORES, type Ore } from '../../src/sim/career/content/materials.ts';
import { SEAMS } from '../../src/sim/career/content/mine-levels.ts';
import { SPECIALS, type Special } from '../../src/sim/career/content/pastries.ts';
import { RECIPES, type RecipeId } from '../../src/sim/career/content/recipes.ts';
import { about, type Need, type Needs } from '../../src/sim/career/content/things.ts';
import { VILLAGE_IDS, VILLAGES } from '../../src/sim/career/content/villages.ts';
import type { Cost } from '../../src/sim/career/core/cost.ts';
import { countOf, listed, thingsIn } from '../../src/sim/career/core/inventory.ts';
import { costOfBrew } from '../../src/sim/career/home/making.ts';
import { spareMoney } from '../../src/sim/career/shop/bills.ts';
import type { Hand } from './hand.ts';

export const SUPPER = dishOf('stickyRice', 'baked', 'cheese');

/** To a village that is new, while there is one. */
export function sendCart(hand: Hand): boolean {
  const village = VILLAGE_IDS.find((id) => !hand.career.villages.seen.includes(id)) ?? 'sawahan';
  return ([VILLAGES[village].likes, 'novel', 'kids'] as const).some((book) =>
    hand.try({ type: 'planTrip', village, book }),
  );
}

export function canPay(hand: Hand, { price = 0, needs = {} }: Cost): boolean {
  return price <= spareMoney(hand.career) && gather(hand, needs);
}

export function craft(hand: Hand, recipe: RecipeId): boolean {
  return canPay(hand, RECIPES[recipe]) && hand.try({ type: 'craft', recipe });
}

/** One step toward having one more. False where nothing more can be done today. */
function obtain(hand: Hand, need: Need): boolean {
  if (ORES.includes(need as Ore)) return hand.try({ type: 'dig', level: SEAMS[need as Ore] });
  if (need in RECIPES) return craft(hand, need as RecipeId);
  if (need === 'dish') return hand.try({ type: 'cook', dish: SUPPER.id });
  if (need === 'ink' || need === 'gilding') {
    const brew = brewOf(need, 'copper', 'soot').id;
    return (
      hand.career.home.rooms.includes('cellar') && canPay(hand, costOfBrew(brew)) && hand.try({ type: 'brew', brew })
    );
  }
  if (need in SPECIALS) {
    const special = need as Special;
    return SPECIALS[special] <= spareMoney(hand.career) && hand.try({ type: 'buySpecial', special });
  }
  // Damaged books come with the morning.
  sendCart(hand);
  return false;
}

/** Makes, digs and buys toward these needs, and keeps what it has off sale. True once all are met. */
export function gather(hand: Hand, needs: Needs): boolean {
  const isInHand = ([need, count]: [Need, number]): boolean => countOf(hand.career.home.store, need) >= count;
  for (const wanted of listed(needs)) {
    while (!isInHand(wanted) && obtain(hand, wanted[0]));
    for (const thing of thingsIn(hand.career.home.store)) {
      if (about(thing).meets === wanted[0]) hand.try({ type: 'keep', thing, kept: true });
    }
  }
  return listed(needs).every(isInHand);
}
