import { clamp } from '../../range.ts';
import { keysOf } from '../../table.ts';
import type { BookId, ShelfId } from '../content/goods.ts';
import { HIDDEN_PLACES, type HiddenPlace } from '../content/mine-levels.ts';
import type { QuestId } from '../content/quests.ts';
import type { ResidentId } from '../content/residents.ts';
import { type TitleId, titlesFrom } from '../content/titles.ts';
import type { VillagerId } from '../content/villagers.ts';
import { type Landmark, VILLAGE_IDS, VILLAGES, type VillageId } from '../content/villages.ts';
import { addTitle, heartLimit } from './books.ts';
import type { Career } from './career.ts';
import { amend, type Draft } from './draft.ts';

export const TOWN = {
  opensAtLevel: 3,
  hearts: { min: 0, max: 10 },
  /** The share of visitors that each keepsake adds: its story gets about. */
  visitorsPerKeepsake: 0.01,
} as const;

export const STORY_STAGES = ['untold', 'heard', 'seenThrough'] as const;

export interface Neighbour {
  readonly id: ResidentId;
  readonly hearts: number;
  readonly visits: number;
  /** Days; 0 for never. */
  readonly visitedOn: number;
  readonly giftedOn: number;
  readonly story: (typeof STORY_STAGES)[number];
  /** How many they have ordered, if any, and from which shelf. */
  readonly ordered: number;
  readonly orderedFrom: ShelfId;
}

export interface Trip {
  readonly village: VillageId;
  readonly book: BookId;
  readonly count: number;
}

export type Keepsake = HiddenPlace | Landmark;
export const KEEPSAKES: readonly Keepsake[] = [
  ...VILLAGE_IDS.map((id) => VILLAGES[id].landmark),
  ...keysOf(HIDDEN_PLACES),
];

export interface Town {
  readonly houses: number;
  /** In the order of their houses. */
  readonly neighbours: readonly Neighbour[];
  readonly spouse: ResidentId | null;
  /** Visits paid since the first divorce; null before it. */
  readonly visitsAlone: number | null;
  /** Finished. */
  readonly quests: readonly QuestId[];
  /** Tonight's. */
  readonly trip: Trip | null;
  readonly villagesSeen: readonly VillageId[];
  readonly keepsakes: readonly Keepsake[];
  /** The titles that each villager has been glad of, and those that wait for the next cart. */
  readonly delivered: { readonly [Id in VillagerId]?: readonly TitleId[] };
  readonly parcels: { readonly [Id in VillagerId]?: TitleId };
  /** The buildings that have been put to work. */
  readonly works: readonly Landmark[];
  readonly solved: readonly HiddenPlace[];
  /** How things stood on the night of the ending. Null before it, and for a career that ended before this was kept. */
  readonly ending: { readonly day: number; readonly served: number; readonly residents: number } | null;
}

export const EMPTY_TOWN: Town = {
  houses: 0,
  neighbours: [],
  spouse: null,
  visitsAlone: null,
  quests: [],
  trip: null,
  villagesSeen: [],
  keepsakes: [],
  delivered: {},
  parcels: {},
  works: [],
  solved: [],
  ending: null,
};

export function neighbourOf({ town }: Career, id: ResidentId): Neighbour | undefined {
  return town.neighbours.find((neighbour) => neighbour.id === id);
}

export function amendNeighbour(career: Draft, id: ResidentId, change: (now: Neighbour) => Partial<Neighbour>): void {
  const neighbours = career.town.neighbours.map((one) => (one.id === id ? { ...one, ...change(one) } : one));
  amend(career, 'town', { neighbours });
}

/** Hearts past the limit aren't won, but any that are already there are kept. */
export function addHearts(career: Draft, id: ResidentId, hearts: number): void {
  amendNeighbour(career, id, (now) => ({
    hearts: clamp(now.hearts + hearts, { min: now.hearts, max: Math.max(now.hearts, heartLimit(career, id)) }),
  }));
}

export function findKeepsake(career: Draft, keepsake: Keepsake): void {
  amend(career, 'town', { keepsakes: [...career.town.keepsakes, keepsake] });
  for (const title of titlesFrom(keepsake)) addTitle(career, title);
}
