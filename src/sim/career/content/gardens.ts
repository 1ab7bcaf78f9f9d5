import type { VillageId } from './villages.ts';
import type { Wants } from './wants.ts';

/** A mat under a tree, then a hut with shelves, then a hall with a keeper. Each holds two more titles. */
export const GARDEN_PRICES: readonly number[] = [30_000, 75_000, 160_000];

export const GARDENS = { titlesPerStage: 2, copies: 12, daysToReply: 3, loyalReaders: 4 } as const;

/** What each village's garden asks for, one crate after another. */
export const GARDEN_WANTS: Readonly<Record<VillageId, readonly Wants[]>> = {
  cemara: [
    { all: ['animals'] },
    { all: ['funny'] },
    { all: ['ghosts'] },
    { all: ['sea'] },
    { all: ['howTo'] },
    { all: ['family'] },
  ],
  sawahan: [
    { all: ['plants'] },
    { all: ['love'] },
    { all: ['food'] },
    { all: ['mystery'] },
    { all: ['long'] },
    { all: ['travel'] },
  ],
  kaliwatu: [
    { all: ['money'] },
    { all: ['short'] },
    { all: ['history'] },
    { all: ['music'] },
    { all: ['tense'] },
    { all: ['children'] },
  ],
};
