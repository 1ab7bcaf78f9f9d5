import type { BookId } from '../content/goods.ts';
import type { TitleId } from '../content/titles.ts';
import type { VillagerId } from '../content/villagers.ts';
import type { Landmark, VillageId } from '../content/villages.ts';

export interface Trip {
  readonly village: VillageId;
  readonly book: BookId;
  readonly count: number;
}

export interface Garden {
  readonly stage: number;
  /** One for each of its wants that has been met. */
  readonly titles: readonly TitleId[];
  readonly crate: { readonly title: TitleId; readonly due: number } | null;
  /** The day of its latest letter, and whether that was about a crate that missed. */
  readonly wroteOn: number;
  readonly missed: boolean;
}

export interface Villages {
  /** Tonight's. */
  readonly trip: Trip | null;
  readonly seen: readonly VillageId[];
  /** The titles that each villager has been glad of, and those that wait for the next cart. */
  readonly delivered: { readonly [Id in VillagerId]?: readonly TitleId[] };
  readonly parcels: { readonly [Id in VillagerId]?: TitleId };
  /** The title that is chosen for each garden's next crate, until it is sent. */
  readonly crates: { readonly [Id in VillageId]?: TitleId };
  /** The buildings that have been put to work. */
  readonly works: readonly Landmark[];
  readonly gardens: { readonly [Id in VillageId]?: Garden };
}

export const UNSEEN_VILLAGES: Villages = {
  trip: null,
  seen: [],
  delivered: {},
  parcels: {},
  crates: {},
  works: [],
  gardens: {},
};
