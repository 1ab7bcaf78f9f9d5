import type { Trait } from './traits.ts';
import type { VillageId } from './villages.ts';

/** A mat under a tree, then a hut with shelves, then a hall with a keeper. Each holds two more titles. */
export const GARDEN_PRICES: readonly number[] = [30_000, 75_000, 160_000];

export const GARDENS = { titlesPerStage: 2, copies: 12, daysToReply: 3, loyalReaders: 4 } as const;

/** What each village's garden asks for, one crate after another. */
export const GARDEN_WISHES: Readonly<Record<VillageId, readonly Trait[]>> = {
  cemara: ['animals', 'funny', 'ghosts', 'sea', 'howTo', 'family'],
  sawahan: ['plants', 'love', 'food', 'mystery', 'long', 'travel'],
  kaliwatu: ['money', 'short', 'history', 'music', 'tense', 'children'],
};
