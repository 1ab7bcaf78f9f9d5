import { PLACE_ICONS } from '../../../art/kit/place-icons.tsx';
import type { CareerAction } from '../../../sim/career/actions.ts';
import { QUESTS } from '../../../sim/career/content/quests.ts';
import { RECIPES } from '../../../sim/career/content/recipes.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import type { Lead } from '../../../sim/career/core/lead.ts';
import { keysOf } from '../../../sim/table.ts';
import type { Path } from '../../router.ts';
import { BOOK_PATHS, homePath, houseOf, PATHS, scenePath, YEAR_PATHS } from '../addresses.ts';

function placeOfAction(action: CareerAction): readonly string[] {
  switch (action.type) {
    case 'answerHeadline':
    case 'buyLot':
    case 'sendBirthdayBook':
      return [YEAR_PATHS.paper];
    case 'hostReadingEvening':
      return [YEAR_PATHS.evening];
    case 'order':
    case 'fillBulkOrder':
      return [YEAR_PATHS.awaited];
    case 'fillOrder':
      return [YEAR_PATHS.awaited, action.resident];
    case 'packParcel':
      return [YEAR_PATHS.awaited, action.villager];
    case 'sendCrate':
      return [YEAR_PATHS.awaited, action.village];
    case 'buyBox':
    case 'takeFromBox':
      return BOOK_PATHS.boxes;
    case 'read':
    case 'mend':
    case 'arrangeTable':
      return BOOK_PATHS.catalogue;
    case 'finishQuest':
      return PATHS[QUESTS[action.quest].at];
    case 'craft':
      return homePath({ room: 'workroom', spot: `${RECIPES[action.recipe].table}Table` });
    case 'cook':
      return homePath({ room: 'kitchen', spot: 'stove' });
    case 'brew':
      return homePath({ room: 'cellar', spot: 'cauldron' });
    case 'buyBed':
      return homePath({ room: 'bedroom', spot: 'bed' });
    case 'buildRoom':
      return homePath({ room: action.room });
    case 'buyPastry':
    case 'buySpecial':
      return PATHS.bakery;
    case 'fundHouse':
      return ['kota', 'warga'];
    case 'planTrip':
    case 'lookInto':
      return [...PATHS.villages, action.village];
    case 'descend':
    case 'stroll':
    case 'dig':
      return PATHS.mine;
    case 'upgrade':
    case 'buildSection':
      return ['usaha'];
    case 'extendShop':
      return ['usaha', 'ruang'];
    case 'buildGarden':
      return [YEAR_PATHS.gardens];
    case 'hire':
      return ['usaha', 'tim'];
    case 'placePiece':
      return ['usaha', 'perabot'];
    default:
      return 'resident' in action ? houseOf(action.resident) : PATHS.shop;
  }
}

/** Where a lead is taken up, as a path under `#/karier`. */
export function placeOfLead(_: Career, { action, scene }: Lead): readonly string[] {
  if (scene) return scenePath(scene);
  return action ? placeOfAction(action) : [YEAR_PATHS.yearEnd];
}

/** Whether somebody or something waits for it. The rest are only suggestions, and earn no badge. */
export function isAwaited({ reason }: Lead): boolean {
  return !['energy', 'growth', 'newTitles', 'questStep', 'table', 'deal'].includes(reason);
}

export function isInAgenda([word]: Path): boolean {
  return Object.values(YEAR_PATHS).some((page) => page === word);
}

/** The place on the bar that a path lies under. */
export function placeOver(path: Path): keyof typeof PLACE_ICONS {
  return isInAgenda(path) ? 'koran' : (keysOf(PLACE_ICONS).find((place) => place === path[0]) ?? 'toko');
}
