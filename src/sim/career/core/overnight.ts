import type { Finish } from '../content/brews.ts';
import type { BookId } from '../content/goods.ts';
import type { Ore } from '../content/materials.ts';
import type { RequestId } from '../content/requests/all.ts';
import type { ResidentId } from '../content/residents.ts';
import type { TitleId } from '../content/titles.ts';
import type { Trait } from '../content/traits.ts';
import type { VillagerId } from '../content/villagers.ts';
import type { VillageId } from '../content/villages.ts';
import type { Draft } from './draft.ts';
import type { Gains, Reward } from './reward.ts';
import { grant } from './reward.ts';

export const NIGHT_SOURCES = ['yearGoals', 'box', 'hiddenPlaces', 'garden', 'parcel'] as const;
export type NightSource = (typeof NIGHT_SOURCES)[number];

/** Something that happened while the owner slept, to be told in the morning. */
export type NightNews =
  | { readonly kind: 'movedIn' | 'ordered'; readonly resident: ResidentId }
  | { readonly kind: 'wish'; readonly request: RequestId }
  | { readonly kind: 'title'; readonly title: TitleId }
  | { readonly kind: 'widerTable' }
  | { readonly kind: 'gained'; readonly from: NightSource; readonly gains: Gains }
  | { readonly kind: 'bulkLapsed'; readonly shelf: BookId; readonly count: number }
  | { readonly kind: 'ore'; readonly ore: Ore; readonly count: number }
  | { readonly kind: 'paper'; readonly count: number }
  | {
      readonly kind: 'edition';
      readonly title: TitleId;
      readonly finish: Finish;
      readonly price: number;
      readonly readers: number;
    }
  /** With no fault, it fitted. */
  | {
      readonly kind: 'parcel';
      readonly villager: VillagerId;
      readonly title: TitleId;
      readonly fault: Trait | null;
      readonly price: number;
    }
  | {
      readonly kind: 'trip';
      readonly village: VillageId;
      readonly sold: number;
      readonly takings: number;
      readonly damagedBooks: number;
    };

export function addNightNews(career: Draft, news: NightNews): void {
  career.overnight = [...career.overnight, news];
}

export function tellOvernight(career: Draft, from: NightSource, gains: Gains): void {
  if (Object.keys(gains).length) addNightNews(career, { kind: 'gained', from, gains });
}

export function grantOvernight(career: Draft, from: NightSource, reward: Reward): void {
  tellOvernight(career, from, grant(career, reward));
}
