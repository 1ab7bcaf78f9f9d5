import { APPLIANCES, type Appliance, COOKING, type Dish, type DishId, isClassic } from '../content/dishes.ts';
import { about } from '../content/things.ts';
import { unlessRoom } from '../core/access.ts';
import type { Career } from '../core/career.ts';
import { type Cost, lackOf, spend } from '../core/cost.ts';
import { amend, pay } from '../core/draft.ts';
import { countOne } from '../core/home.ts';
import { grant } from '../core/reward.ts';
import { lackOfMoney, type Rules } from '../core/rule.ts';
import { tradingDay } from '../core/trade.ts';

export type KitchenAction =
  | { readonly type: 'cook'; readonly dish: DishId }
  | { readonly type: 'setOutTreat'; readonly dish: DishId }
  | { readonly type: 'buyAppliance'; readonly appliance: Appliance };

export function costOfDish({ home }: Career, id: DishId): Cost {
  const { energy } = home.appliances.includes('processor') ? APPLIANCES.processor : COOKING;
  return { energy, price: (about(id).dish as Dish).cost };
}

export function portions({ home }: Career): number {
  return (home.appliances.includes('fridge') ? APPLIANCES.fridge : COOKING).portions;
}

export const kitchenRules: Rules<KitchenAction> = {
  cook: {
    whyNot: (career, { dish }) => unlessRoom(career, 'kitchen') ?? lackOf(career, costOfDish(career, dish)),
    apply(career, { dish }) {
      spend(career, 'home', costOfDish(career, dish));
      countOne(career, 'cooked');
      grant(career, { things: { [dish]: portions(career) } });
      if (career.home.recipes.includes(dish)) return;
      amend(career, 'home', { recipes: [...career.home.recipes, dish] });
      // Someone follows the smell in, and asks which book it came from.
      if (isClassic(dish)) grant(career, { loyalReaders: 1 });
    },
  },
  setOutTreat: {
    whyNot(career, { dish }) {
      if (!career.home.store[dish]) return 'noSuchThing';
      return unlessRoom(career, 'kitchen') ?? (career.home.treat?.day === tradingDay(career) ? 'onceADay' : undefined);
    },
    apply(career, { dish }) {
      spend(career, 'home', { thing: dish });
      amend(career, 'home', { treat: { dish, day: tradingDay(career) } });
    },
  },
  buyAppliance: {
    whyNot: (career, { appliance }) =>
      career.home.appliances.includes(appliance)
        ? 'alreadyOwned'
        : (unlessRoom(career, 'kitchen') ?? lackOfMoney(career, APPLIANCES[appliance].price)),
    apply(career, { appliance }) {
      pay(career, 'home', APPLIANCES[appliance].price);
      amend(career, 'home', { appliances: [...career.home.appliances, appliance] });
    },
  },
};
