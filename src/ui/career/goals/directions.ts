import { QUESTS, type QuestId } from '../../../sim/career/content/quests.ts';
import type { Need } from '../../../sim/career/content/things.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { countOf, listed, thingsIn } from '../../../sim/career/core/inventory.ts';
import type { Neighbour } from '../../../sim/career/core/town.ts';
import { isMet, type Measure } from '../../../sim/career/goals/measures.ts';
import { heartsFor, isAtHome } from '../../../sim/career/town/friendship.ts';
import type { Path } from '../../router.ts';
import { homePath, houseOf, PATHS } from '../addresses.ts';

const SMALL_TABLE = homePath({ room: 'workroom', spot: 'smallTable' });
const LARGE_TABLE = homePath({ room: 'workroom', spot: 'largeTable' });
const STOVE = homePath({ room: 'kitchen', spot: 'stove' });

const SOURCES: { readonly [N in Need]?: Path } = {
  bookmark: SMALL_TABLE,
  mendedBook: SMALL_TABLE,
  journal: LARGE_TABLE,
  gildedEdition: LARGE_TABLE,
  dish: STOVE,
  klepon: PATHS.bakery,
  lapis: PATHS.bakery,
  tumpeng: PATHS.bakery,
};

/** The house of the dearest one who is in, or else the town, which says when each will be. */
function someoneIn(career: Career, suits: (neighbour: Neighbour) => boolean): Path {
  const [dearest] = career.town.neighbours
    .filter((neighbour) => isAtHome(career, neighbour.id) && suits(neighbour))
    .sort((a, b) => b.hearts - a.hearts);
  return dearest ? houseOf(dearest.id) : ['kota'];
}

function hasGift({ home, town }: Career): boolean {
  return thingsIn(home.store).some((thing) => town.neighbours.some(({ id }) => heartsFor(id, thing)));
}

/** A level or a rating has no place: they come of keeping shop. */
const WAYS: { readonly [M in Measure]?: (career: Career) => Path } = {
  crafted: () => SMALL_TABLE,
  lantern: () => SMALL_TABLE,
  cooked: () => STOVE,
  bed: () => homePath({ room: 'bedroom', spot: 'bed' }),
  brewed: () => homePath({ room: 'cellar', spot: 'cauldron' }),
  sections: () => ['usaha'],
  residents: () => ['kota'],
  villages: () => PATHS.villages,
  depth: () => PATHS.mine,
  gifted: (career) => (hasGift(career) ? someoneIn(career, () => true) : PATHS.bakery),
  stories: (career) => someoneIn(career, ({ story }) => story !== 'seenThrough'),
  visitsAlone: (career) => someoneIn(career, ({ visitedOn }) => visitedOn < career.day),
};

/** Where a quest's next step is taken, as a path under `#/karier`. */
export function wayOn(career: Career, id: QuestId): Path | undefined {
  const { goals, needs = {}, at } = QUESTS[id];
  const goal = goals.find((each) => !isMet(career, each));
  if (goal) return WAYS[goal.of]?.(career);
  const missing = listed(needs).find(([need, count]) => countOf(career.home.store, need) < count);
  return missing ? SOURCES[missing[0]] : PATHS[at];
}
