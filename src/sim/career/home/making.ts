import { BREWING_ENERGY, type Brew, type BrewId, FINISHES, TINTS } from '../content/brews.ts';
import type { BookId } from '../content/goods.ts';
import { DESK_TOOLS, TOOL_IDS, type Tool } from '../content/materials.ts';
import { RECIPES, REPAIR, type RecipeId } from '../content/recipes.ts';
import { about } from '../content/things.ts';
import { unlessHome, unlessLargeTable, unlessRoom } from '../core/access.ts';
import type { Career } from '../core/career.ts';
import { type Cost, lackOf, spend } from '../core/cost.ts';
import { amend } from '../core/draft.ts';
import { countOne, markDoneToday, unlessFirstToday } from '../core/home.ts';
import { grant } from '../core/reward.ts';
import type { Rules } from '../core/rule.ts';

export type MakingAction =
  | { readonly type: 'craft'; readonly recipe: RecipeId }
  | { readonly type: 'repair'; readonly shelf: BookId }
  | { readonly type: 'brew'; readonly brew: BrewId };

export function isTool(id: string): id is Tool {
  return TOOL_IDS.includes(id as Tool);
}

export function copiesRepaired({ home }: Career): number {
  return REPAIR.makes + (home.tools.includes('folder') ? DESK_TOOLS.folder.moreCopies : 0);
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
      else grant(career, { things: { [recipe]: RECIPES[recipe].makes ?? 1 } });
    },
  },
  repair: {
    whyNot: (career) => unlessHome(career) ?? unlessFirstToday(career, 'repair') ?? lackOf(career, REPAIR),
    apply(career, { shelf }) {
      spend(career, 'home', REPAIR);
      markDoneToday(career, 'repair');
      grant(career, { copies: [shelf, copiesRepaired(career)] });
    },
  },
  brew: {
    whyNot: (career, { brew }) => unlessRoom(career, 'cellar') ?? lackOf(career, costOfBrew(brew)),
    apply(career, { brew }) {
      spend(career, 'home', costOfBrew(brew));
      countOne(career, 'brewed');
      grant(career, { things: { [brew]: 1 } });
    },
  },
};
