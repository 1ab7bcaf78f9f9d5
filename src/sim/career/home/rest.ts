import { HOME } from '../content/home-settings.ts';
import { BEDS } from '../content/rooms.ts';
import { about, type Thing } from '../content/things.ts';
import { spend } from '../core/cost.ts';
import { amend, type Draft } from '../core/draft.ts';
import { grant } from '../core/reward.ts';
import type { Rules } from '../core/rule.ts';
import { moodFromChest } from './chest.ts';

export type MealAction = { readonly type: 'eat'; readonly food: Thing };

export function wakeRested(career: Draft): void {
  const { mood, bed, decor } = career.home;
  const { calm, drift, perDecor } = HOME.mood;
  amend(career, 'home', { meals: 0, sales: [], doneToday: [] });
  const rested = calm + Math.trunc((mood - calm) * (1 - drift));
  const comfort = BEDS[bed].mood + perDecor * decor.filter(Boolean).length + moodFromChest(career);
  grant(career, { energy: BEDS[bed].energy, mood: rested + comfort - mood });
}

export const mealRules: Rules<MealAction> = {
  eat: {
    whyNot({ home }, { food }) {
      if (!home.store[food] || !about(food).energy) return 'noSuchThing';
      if (home.meals >= HOME.mealsADay) return 'eatenEnough';
      return home.energy >= HOME.energy.max ? 'notHungry' : undefined;
    },
    apply(career, { food }) {
      spend(career, 'home', { thing: food });
      grant(career, { energy: about(food).energy });
      amend(career, 'home', { meals: career.home.meals + 1 });
    },
  },
};
