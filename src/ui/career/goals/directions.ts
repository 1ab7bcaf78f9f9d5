import type { Whereabouts } from '../../../sim/career/books/missing.ts';
import { QUESTS, type QuestId } from '../../../sim/career/content/quests.ts';
import type { Need } from '../../../sim/career/content/things.ts';
import { unlessDone, unlessLargeTable } from '../../../sim/career/core/access.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { countOf, listed, thingsIn } from '../../../sim/career/core/inventory.ts';
import type { Neighbour } from '../../../sim/career/core/town.ts';
import { isMet, type Measure } from '../../../sim/career/goals/measures.ts';
import { heartsFor } from '../../../sim/career/town/friendship.ts';
import { homecoming, isAtHome } from '../../../sim/career/town/presence.ts';
import type { questText } from '../../../text/bundles/career/quests.ts';
import type { Path } from '../../router.ts';
import { BOOK_PATHS, homePath, houseOf, PATHS } from '../addresses.ts';

const SMALL_TABLE = homePath({ room: 'workroom', spot: 'smallTable' });
const LARGE_TABLE = homePath({ room: 'workroom', spot: 'largeTable' });
const STOVE = homePath({ room: 'kitchen', spot: 'stove' });

export const NEW_HOUSE: Path = ['kota', 'warga'];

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

/** For each step that is taken at a neighbour's, whose house will do. */
const HOSTS: { readonly [M in Measure]?: (neighbour: Neighbour, career: Career) => boolean } = {
  gifted: () => true,
  stories: ({ story }) => story !== 'seenThrough',
  visitsAlone: ({ visitedOn }, { day }) => visitedOn < day,
};

function hostsFor(career: Career, step: Measure): Neighbour[] {
  return career.town.neighbours.filter((neighbour) => HOSTS[step]?.(neighbour, career));
}

/** The house of the dearest one who is in, or else the town, which says when each will be. */
function someoneIn(career: Career, step: Measure): Path {
  const [dearest] = hostsFor(career, step)
    .filter(({ id }) => isAtHome(career, id))
    .sort((a, b) => b.hearts - a.hearts);
  return dearest ? houseOf(dearest.id) : ['kota'];
}

function hasGift({ home, town }: Career): boolean {
  return thingsIn(home.store).some((thing) => town.neighbours.some(({ id }) => heartsFor(id, thing)));
}

const WAYS: { readonly [M in Measure]?: (career: Career) => Path } = {
  crafted: () => SMALL_TABLE,
  lantern: () => SMALL_TABLE,
  cooked: () => STOVE,
  bed: () => homePath({ room: 'bedroom', spot: 'bed' }),
  brewed: () => homePath({ room: 'cellar', spot: 'cauldron' }),
  sections: () => ['usaha'],
  rating: () => ['usaha'],
  level: () => PATHS.shop,
  cards: () => BOOK_PATHS.catalogue,
  residents: (career) => (career.town.houses > career.town.neighbours.length ? PATHS.shop : NEW_HOUSE),
  villages: () => PATHS.villages,
  depth: () => PATHS.mine,
  gifted: (career) => (hasGift(career) ? someoneIn(career, 'gifted') : PATHS.bakery),
  stories: (career) => someoneIn(career, 'stories'),
  visitsAlone: (career) => someoneIn(career, 'visitsAlone'),
};

/** The first thing that a quest still waits for. */
function nextStep(career: Career, id: QuestId): Measure | Need | 'cart' | undefined {
  const { goals, needs = {} } = QUESTS[id];
  const { store } = career.home;
  const [missing] = listed(needs).find(([need, count]) => countOf(store, need) < count) ?? [];
  return (
    goals.find((each) => !isMet(career, each))?.of ??
    (missing === 'mendedBook' && !store.damagedBook ? 'cart' : missing)
  );
}

/** Where a quest's next step is taken, as a path under `#/karier`. */
export function wayOn(career: Career, id: QuestId): Path | undefined {
  const step = nextStep(career, id);
  if (!step) return PATHS[QUESTS[id].at];
  const isGoal = QUESTS[id].goals.some(({ of }) => of === step);
  return isGoal ? WAYS[step as Measure]?.(career) : step === 'cart' ? PATHS.villages : SOURCES[step as Need];
}

/** Where the next step needs a neighbour and none is in: the hour at which the first comes home. */
export function whenToCall(career: Career, id: QuestId): number | 'tomorrow' | undefined {
  const step = nextStep(career, id) as Measure;
  const hosts = hostsFor(career, step);
  if (!HOSTS[step] || hosts.some((host) => isAtHome(career, host.id))) return undefined;
  const hours = hosts.flatMap((host) => homecoming(career, host.id) ?? []);
  return hours.length ? Math.min(...hours) : 'tomorrow';
}

/** A word on how, where the place alone wouldn't tell. */
export function leadOn(career: Career, id: QuestId): keyof typeof questText.value.leads | undefined {
  const step = nextStep(career, id);
  if (step === 'residents') return career.town.houses > career.town.neighbours.length ? 'movingIn' : 'house';
  return step === 'rating' || step === 'level' || step === 'cards' || step === 'cart' ? step : undefined;
}

/** Where missing titles are fetched, if the player can go there now. Residents bring theirs to the shop. */
export function wayToTitles(career: Career, where: Whereabouts | 'damaged'): Path | undefined {
  const ways = {
    damaged: BOOK_PATHS.catalogue,
    box: career.today.closed && career.books.offers.length ? BOOK_PATHS.boxes : undefined,
    village: unlessLargeTable(career) ? undefined : PATHS.villages,
    mine: unlessDone(career, 'firstLight') ? undefined : PATHS.mine,
    resident: undefined,
  };
  return ways[where];
}
