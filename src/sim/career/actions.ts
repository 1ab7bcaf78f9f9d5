import { type Outcome, refuse } from '../outcome.ts';
import type { AdviceAction } from './books/advice.ts';
import { adviceRules } from './books/advice.ts';
import type { BoxAction } from './books/boxes.ts';
import { boxRules } from './books/boxes.ts';
import type { ReadingEveningAction } from './books/reading-evenings.ts';
import { readingEveningRules } from './books/reading-evenings.ts';
import type { StudyAction } from './books/study.ts';
import { studyRules } from './books/study.ts';
import type { TableAction } from './books/table.ts';
import { tableRules } from './books/table.ts';
import type { Career } from './core/career.ts';
import { draftOf, finish } from './core/draft.ts';
import type { Happening } from './core/happening.ts';
import type { Lack, Rule, Rules } from './core/rule.ts';
import { type DayAction, dayRules } from './day/rules.ts';
import { award } from './goals/achievements.ts';
import { type QuestAction, questRules } from './goals/quests.ts';
import type { ExtensionAction } from './growth/extensions.ts';
import { extensionRules } from './growth/extensions.ts';
import { type GrowthAction, growthRules } from './growth/rules.ts';
import { type BinderyAction, binderyRules } from './home/bindery.ts';
import { type ChestAction, chestRules } from './home/chest.ts';
import { type KeepAction, keepRules } from './home/display-case.ts';
import { type FurnishingAction, furnishingRules } from './home/furnishing.ts';
import { type KitchenAction, kitchenRules } from './home/kitchen.ts';
import { type MakingAction, makingRules } from './home/making.ts';
import { type MealAction, mealRules } from './home/rest.ts';
import { type DiggingAction, diggingRules } from './mine/digging.ts';
import { type RiddleAction, riddleRules } from './mine/riddles.ts';
import { type SpiritAction, spiritRules } from './mine/spirits.ts';
import { type OwnAction, ownRules } from './own/rules.ts';
import type { DealAction } from './paper/deals.ts';
import { dealRules } from './paper/deals.ts';
import type { HeadlineAction } from './paper/headlines.ts';
import { headlineRules } from './paper/headlines.ts';
import { type SceneAction, sceneRules } from './scenes/rules.ts';
import { type OrderAction, orderRules } from './shop/orders.ts';
import { type OwnerAction, ownerRules } from './shop/owner.ts';
import type { RestockAction } from './shop/restock.ts';
import { restockRules } from './shop/restock.ts';
import type { BirthdayAction } from './town/birthdays.ts';
import { birthdayRules } from './town/birthdays.ts';
import { type FriendshipAction, friendshipRules } from './town/friendship.ts';
import { type HouseAction, houseRules } from './town/houses.ts';
import { type MainStreetAction, mainStreetRules } from './town/main-street.ts';
import { type MarriageAction, marriageRules } from './town/marriage.ts';
import { type RegularAction, regularRules } from './town/special-orders.ts';
import type { GardenAction } from './villages/gardens.ts';
import { gardenRules } from './villages/gardens.ts';
import type { ParcelAction } from './villages/parcels.ts';
import { parcelRules } from './villages/parcels.ts';
import type { TripAction } from './villages/trips.ts';
import { tripRules } from './villages/trips.ts';

export type CareerAction =
  | DayAction
  | OrderAction
  | OwnerAction
  | RestockAction
  | AdviceAction
  | TableAction
  | BoxAction
  | StudyAction
  | GrowthAction
  | MakingAction
  | KitchenAction
  | BinderyAction
  | ChestAction
  | RiddleAction
  | ParcelAction
  | FurnishingAction
  | MealAction
  | KeepAction
  | HouseAction
  | FriendshipAction
  | RegularAction
  | MainStreetAction
  | MarriageAction
  | TripAction
  | QuestAction
  | SceneAction
  | DiggingAction
  | SpiritAction
  | HeadlineAction
  | DealAction
  | ReadingEveningAction
  | ExtensionAction
  | GardenAction
  | BirthdayAction
  | OwnAction;

const RULES: Rules<CareerAction> = {
  ...dayRules,
  ...orderRules,
  ...ownerRules,
  ...restockRules,
  ...adviceRules,
  ...tableRules,
  ...boxRules,
  ...studyRules,
  ...growthRules,
  ...makingRules,
  ...kitchenRules,
  ...binderyRules,
  ...chestRules,
  ...riddleRules,
  ...parcelRules,
  ...furnishingRules,
  ...mealRules,
  ...keepRules,
  ...houseRules,
  ...friendshipRules,
  ...regularRules,
  ...mainStreetRules,
  ...marriageRules,
  ...tripRules,
  ...questRules,
  ...sceneRules,
  ...diggingRules,
  ...spiritRules,
  ...headlineRules,
  ...dealRules,
  ...readingEveningRules,
  ...extensionRules,
  ...gardenRules,
  ...birthdayRules,
  ...ownRules,
};

export function whyNot(career: Career, action: CareerAction): Lack | undefined {
  return (RULES[action.type] as Rule<CareerAction>).whyNot(career, action);
}

export function perform(career: Career, action: CareerAction): Outcome<Career, Lack, Happening> {
  const lack = whyNot(career, action);
  if (lack) return refuse(lack);
  const draft = draftOf(career);
  (RULES[action.type] as Rule<CareerAction>).apply(draft, action);
  // No minute of the day moves an achievement: sales count at closing.
  if (action.type !== 'tick' && action.type !== 'hurry') award(draft);
  return finish(draft);
}
