import { BREWING_ENERGY, type Brew, type BrewId, FINISHES, TINTS } from '../content/brews.ts';
import { COOKING, type Dish, type DishId } from '../content/dishes.ts';
import { TOOLS, type Tool } from '../content/materials.ts';
import { RECIPES, type RecipeId } from '../content/recipes.ts';
import { about } from '../content/things.ts';
import { unlessHome, unlessLargeTable, unlessRoom } from '../core/access.ts';
import { type Cost, lackOf, spend } from '../core/cost.ts';
import { amend } from '../core/draft.ts';
import { countOne } from '../core/home.ts';
import { addToStore } from '../core/inventory.ts';
import type { Rules } from '../core/rule.ts';

export type MakingAction =
  | { readonly type: 'craft'; readonly recipe: RecipeId }
  | { readonly type: 'cook'; readonly dish: DishId }
  | { readonly type: 'brew'; readonly brew: BrewId };

export function isTool(id: string): id is Tool {
  return id in TOOLS;
}

export function costOfDish(id: DishId): Cost {
  return { energy: COOKING.energy, price: (about(id).dish as Dish).cost };
}

export function costOfBrew(id: BrewId): Cost {
  const { finish, ore, tint } = about(id).brew as Brew;
  return { energy: BREWING_ENERGY, price: TINTS[tint].cost, needs: { [ore]: FINISHES[finish].ore } };
}

export const makingRules: Rules<MakingAction> = {
  craft: {
    whyNot(career, { recipe }) {
      if (isTool(recipe) && career.home.tools.includes(recipe)) return 'alreadyOwned';
      const unlessTable = RECIPES[recipe].table === 'large' ? unlessLargeTable : unlessHome;
      return unlessTable(career) ?? lackOf(career, RECIPES[recipe]);
    },
    apply(career, { recipe }) {
      spend(career, 'home', RECIPES[recipe]);
      countOne(career, 'crafted');
      if (isTool(recipe)) amend(career, 'home', { tools: [...career.home.tools, recipe] });
      else addToStore(career, recipe, RECIPES[recipe].makes ?? 1);
    },
  },
  cook: {
    whyNot: (career, { dish }) => unlessRoom(career, 'kitchen') ?? lackOf(career, costOfDish(dish)),
    apply(career, { dish }) {
      spend(career, 'home', costOfDish(dish));
      countOne(career, 'cooked');
      addToStore(career, dish, COOKING.portions);
    },
  },
  brew: {
    whyNot: (career, { brew }) => unlessRoom(career, 'cellar') ?? lackOf(career, costOfBrew(brew)),
    apply(career, { brew }) {
      spend(career, 'home', costOfBrew(brew));
      countOne(career, 'brewed');
      addToStore(career, brew, 1);
    },
  },
};
