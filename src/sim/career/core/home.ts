import { clamp } from '../../range.ts';
import type { Tool } from '../content/materials.ts';
import { type Bed, type Decor, type Extension, type Outfit, PLACES_PER_ROOM, ROOMS } from '../content/rooms.ts';
import type { Style } from '../content/styles.ts';
import type { Thing } from '../content/things.ts';
import type { Career } from './career.ts';
import { amend, type Draft } from './draft.ts';
import type { Store } from './inventory.ts';

export const HOME = {
  opensAtLevel: 2,
  energy: { min: 0, max: 100 },
  mealsADay: 2,
  mood: { min: 0, max: 100, calm: 50, drift: 0.5, perDecor: 1, newOutfit: 4 },
} as const;

export interface Home {
  readonly energy: number;
  readonly mood: number;
  /** Eaten today. */
  readonly meals: number;
  readonly bed: Bed;
  readonly extensions: readonly Extension[];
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
}

export const BARE_HOME: Home = {
  energy: HOME.energy.max,
  mood: HOME.mood.calm,
  meals: 0,
  bed: 'bag',
  extensions: [],
  decor: Array(ROOMS.length * PLACES_PER_ROOM).fill(null),
  outfit: { top: 'shirt', cloth: 'plain', colour: 'gold' },
  dressedOn: 0,
  styles: [],
  tools: [],
  store: {},
  kept: [],
  counts: { crafted: 0, cooked: 0, brewed: 0, sold: 0 },
};

export function addEnergy(career: Draft, energy: number): void {
  amend(career, 'home', { energy: clamp(career.home.energy + energy, HOME.energy) });
}

export function addMood(career: Draft, mood: number): void {
  amend(career, 'home', { mood: clamp(career.home.mood + mood, HOME.mood) });
}

export function countOne(career: Draft, what: keyof Home['counts']): void {
  const { counts } = career.home;
  amend(career, 'home', { counts: { ...counts, [what]: counts[what] + 1 } });
}

/** The minutes that a cheerful owner adds to each customer's patience. */
export function patienceFromMood({ home }: Career): number {
  return Math.max(0, home.mood - HOME.mood.calm);
}
