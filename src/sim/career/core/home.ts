import type { BrewId } from '../content/brews.ts';
import type { Appliance, DishId } from '../content/dishes.ts';
import type { FindId } from '../content/finds.ts';
import { HOME } from '../content/home-settings.ts';
import type { Keepsake } from '../content/keepsakes.ts';
import type { Tool } from '../content/materials.ts';
import { type Bed, type Decor, type ExtraRoom, type Outfit, PLACES_PER_ROOM, ROOMS } from '../content/rooms.ts';
import type { Style } from '../content/styles.ts';
import { about, type Thing } from '../content/things.ts';
import type { TitleId } from '../content/titles.ts';
import type { Note } from './books.ts';
import type { Career } from './career.ts';
import { amend, type Draft } from './draft.ts';
import type { Store } from './inventory.ts';
import type { Lack } from './rule.ts';

/** What can be done once a day. */
export const DAILY = ['repair', 'shower', 'readAloud'] as const;

/** A title in a binding of the owner's own, waiting for its buyer. */
export interface Edition {
  readonly title: TitleId;
  readonly brew: BrewId;
  readonly price: number;
  /** The morning on which the buyer comes. */
  readonly dueOn: number;
}

/** The owner's own things. Nothing in it is sold, given or used. */
export interface Chest {
  readonly finds: readonly FindId[];
  /** Copied from the guest book, which forgets. */
  readonly notes: readonly Note[];
  readonly things: Store;
}

export interface Home {
  readonly energy: number;
  readonly mood: number;
  /** Eaten today. */
  readonly meals: number;
  readonly bed: Bed;
  readonly rooms: readonly ExtraRoom[];
  /** Three places for each room, in the order of `ROOMS`. */
  readonly decor: readonly (Decor | null)[];
  readonly outfit: Outfit;
  readonly dressedOn: number;
  readonly styles: readonly Style[];
  readonly tools: readonly Tool[];
  readonly store: Store;
  /** Things that the owner has made and doesn't want sold. */
  readonly kept: readonly Thing[];
  readonly counts: Readonly<Record<'crafted' | 'cooked' | 'brewed' | 'sold', number>>;
  /** Today's sales of what the owner made. */
  readonly sales: readonly { readonly thing: Thing; readonly minute: number }[];
  readonly doneToday: readonly (typeof DAILY)[number][];
  readonly appliances: readonly Appliance[];
  /** Every dish that has been cooked, which is the recipe book. */
  readonly recipes: readonly DishId[];
  /** Set out on the counter, for the readers of that day. */
  readonly treat: { readonly dish: DishId; readonly day: number } | null;
  readonly editions: readonly Edition[];
  readonly chest: Chest;
  /** From the villages and the mine. */
  readonly keepsakes: readonly Keepsake[];
}

export const BARE_HOME: Home = {
  energy: HOME.energy.max,
  mood: HOME.mood.calm,
  meals: 0,
  bed: 'bag',
  rooms: [],
  decor: Array(ROOMS.length * PLACES_PER_ROOM).fill(null),
  outfit: { top: 'shirt', cloth: 'plain', colour: 'gold' },
  dressedOn: 0,
  styles: [],
  tools: [],
  store: {},
  kept: [],
  counts: { crafted: 0, cooked: 0, brewed: 0, sold: 0 },
  sales: [],
  doneToday: [],
  appliances: [],
  recipes: [],
  treat: null,
  editions: [],
  chest: { finds: [], notes: [], things: {} },
  keepsakes: [],
};

export function countOne(career: Draft, what: keyof Home['counts']): void {
  const { counts } = career.home;
  amend(career, 'home', { counts: { ...counts, [what]: counts[what] + 1 } });
}

/** The minutes that a cheerful owner adds to each customer's patience. */
export function patienceFromMood({ home }: Career): number {
  return Math.max(0, home.mood - HOME.mood.calm);
}

export function unlessFirstToday({ home }: Career, what: Home['doneToday'][number]): Lack | undefined {
  return home.doneToday.includes(what) ? 'onceADay' : undefined;
}

export function markDoneToday(career: Draft, what: Home['doneToday'][number]): void {
  amend(career, 'home', { doneToday: [...career.home.doneToday, what] });
}

export function amendChest(career: Draft, change: Partial<Chest>): void {
  amend(career, 'home', { chest: { ...career.home.chest, ...change } });
}

/** What a reader who has found their book leaves for the treat on the counter. */
export function tipForTreat({ home: { treat }, day }: Career): number {
  return treat?.day === day ? (about(treat.dish).price ?? 0) : 0;
}
