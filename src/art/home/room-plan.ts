import type { Appliance, Dish } from '../../sim/career/content/dishes.ts';
import type { Bed } from '../../sim/career/content/rooms.ts';
import type { Surfaces } from '../kit/indoors/room-shell.tsx';
import type { Art } from '../kit/shapes.tsx';
import type { Sky } from '../kit/sky.tsx';
import type { Area } from '../kit/stage.tsx';

export type RoomSpot =
  | 'bed'
  | 'wardrobe'
  | 'smallTable'
  | 'largeTable'
  | 'store'
  | 'stove'
  | 'brazier'
  | 'oven'
  | 'counter'
  | 'fridge'
  | 'processor'
  | 'recipeBook'
  | 'cauldron'
  | 'keepsakes'
  | 'passage';

/** What the owner has, so far as it changes a room's picture. */
export interface Belongings {
  readonly bed: Bed;
  readonly largeTable: boolean;
  readonly passageOpen: boolean;
  readonly keepsakes: number;
  readonly appliances: readonly Appliance[];
  /** On the counter. */
  readonly treat: Dish | undefined;
}

/** One room of the owner's home. */
export interface Plan {
  readonly surfaces: Surfaces;
  /** The middle of its window, if it has one. */
  readonly windowX?: number;
  /** The gap along the wall that is left for a piece of decor. */
  readonly nookX: number;
  /** Where the owner stands; a spouse stands to the left of them. */
  readonly ownerX: number;
  /** In reading order. */
  spots(has: Belongings): readonly (readonly [RoomSpot, Area])[];
  draw(has: Belongings, sky: Sky): Art;
}
