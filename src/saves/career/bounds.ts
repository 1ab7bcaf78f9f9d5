// What a save may hold. These are frozen, and far wider than play. The limits that a player meets are in the rules'
// content, and may be tuned without condemning a save that was written under other ones.

import type { Schema } from '../schema.ts';
import { whole } from '../schema.ts';
import { real } from './schema.ts';

export const day: Schema<number> = whole({ min: 1 });
export const rating: Schema<number> = real({ min: 0, max: 100 });
/** Of tiers, cashiers, stages and the like, which the rules and the pictures count through. */
export const few: Schema<number> = whole({ min: 0, max: 50 });
/** Of a markup, a meter or a depth. */
export const points: Schema<number> = whole({ min: 0, max: 10_000 });
