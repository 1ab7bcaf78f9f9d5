// The actions that would bring a quest nearer, as far as the player can take one. The rest comes of keeping shop.

import type { CareerAction } from '../actions.ts';
import type { Finish } from '../content/brews.ts';
import { brewOf, FINISHES } from '../content/brews.ts';
import type { Dish } from '../content/dishes.ts';
import { DISHES } from '../content/dishes.ts';
import type { Ore } from '../content/materials.ts';
import { SEAMS } from '../content/mine-levels.ts';
import type { Special } from '../content/pastries.ts';
import { SPECIALS } from '../content/pastries.ts';
import type { QuestId } from '../content/quests.ts';
import { QUESTS } from '../content/quests.ts';
import type { RecipeId } from '../content/recipes.ts';
import { RECIPES } from '../content/recipes.ts';
import { RESIDENTS } from '../content/residents.ts';
import type { ExtraRoom } from '../content/rooms.ts';
import type { Need, Needs } from '../content/things.ts';
import { VILLAGE_IDS } from '../content/villages.ts';
import type { Career } from '../core/career.ts';
import { countOf, listed } from '../core/inventory.ts';
import type { Neighbour } from '../core/town.ts';
import { costOfBrew } from '../home/making.ts';
import { wayDown } from '../mine/leads.ts';
import { costOfFavour, unlessGiftIsDue } from '../town/friendship.ts';
import { tripTo } from '../villages/leads.ts';
import type { Measure } from './measures.ts';
import { isMet } from './measures.ts';

const PLAIN_DISH = (DISHES[0] as Dish).id;

function inRoom(career: Career, room: ExtraRoom, steps: CareerAction[]): CareerAction[] {
  return career.home.rooms.includes(room) ? steps : [{ type: 'buildRoom', room }];
}

function toGather(career: Career, needs: Needs = {}): CareerAction[] {
  return listed(needs).flatMap(([need, count]) =>
    countOf(career.home.store, need) < count ? toObtain(career, need) : [],
  );
}

function toCraft(career: Career, recipe: RecipeId): CareerAction[] {
  return [{ type: 'craft', recipe }, ...toGather(career, RECIPES[recipe].needs)];
}

function toObtain(career: Career, need: Need): CareerAction[] {
  if (need in RECIPES) return toCraft(career, need as RecipeId);
  if (need in SPECIALS) return [{ type: 'buySpecial', special: need as Special }];
  if (need in SEAMS) return [{ type: 'dig', level: SEAMS[need as Ore] }, wayDown(career)];
  if (need === 'dish') return inRoom(career, 'kitchen', [{ type: 'cook', dish: PLAIN_DISH }]);
  if (!(need in FINISHES)) return [tripTo(career, 'sawahan')];
  const brew = brewOf(need as Finish, 'copper', 'soot').id;
  return inRoom(career, 'cellar', [{ type: 'brew', brew }, ...toGather(career, costOfBrew(brew).needs)]);
}

function toGive(career: Career, { id: resident }: Neighbour): CareerAction[] {
  if (unlessGiftIsDue(career, resident)) return [];
  if (!career.home.store.cake) return [{ type: 'buyPastry', pastry: 'cake' }];
  return [
    { type: 'give', resident, gift: 'cake' },
    { type: 'visit', resident },
  ];
}

function toSeeThrough(career: Career, neighbour: Neighbour): CareerAction[] {
  const { id: resident, story, hearts } = neighbour;
  const visit = { type: 'visit', resident } as const;
  if (story === 'heard') {
    const gathering = toGather(career, costOfFavour(resident).needs);
    return gathering.length ? gathering : [{ type: 'doFavour', resident }, visit];
  }
  return hearts >= RESIDENTS[resident].trust
    ? [{ type: 'enterPrivateRoom', resident }, visit]
    : [...toGive(career, neighbour), visit];
}

const TOWARD: { readonly [Of in Measure]?: (career: Career) => CareerAction[] } = {
  crafted: (career) => toCraft(career, 'bookmark'),
  bed: () => [{ type: 'buyBed', bed: 'wooden' }],
  lantern: (career) => toCraft(career, 'lantern'),
  cooked: (career) => toObtain(career, 'dish'),
  brewed: (career) => toObtain(career, 'ink'),
  residents: ({ town }) => (town.houses > town.neighbours.length ? [] : [{ type: 'fundHouse' }]),
  gifted: (career) => career.town.neighbours.flatMap((neighbour) => toGive(career, neighbour)),
  stories: (career) =>
    career.town.neighbours
      .filter(({ story }) => story !== 'seenThrough')
      .slice(0, 1)
      .flatMap((one) => toSeeThrough(career, one)),
  visitsAlone: ({ town }) => town.neighbours.map(({ id }) => ({ type: 'visit', resident: id })),
  villages: (career) => VILLAGE_IDS.map((village) => tripTo(career, village)),
  depth: (career) => [wayDown(career)],
};

/** The most direct first. */
export function stepsToward(career: Career, quest: QuestId): CareerAction[] {
  const { goals, needs } = QUESTS[quest];
  return [
    ...goals.flatMap((goal) => (isMet(career, goal) ? [] : (TOWARD[goal.of]?.(career) ?? []))),
    ...toGather(career, needs),
  ];
}
