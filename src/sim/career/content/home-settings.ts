export const HOME = {
  opensAtLevel: 2,
  energy: { min: 0, max: 100 },
  mealsADay: 2,
  mood: { min: 0, max: 100, calm: 50, drift: 0.5, perDecor: 1, newOutfit: 4 },
  /** A point of mood each morning for so many things in the keepsake chest, up to the most. */
  chest: { thingsPerMood: 4, mostMood: 6, notes: 24 },
} as const;

/** The chance that a paying customer adds a ware from the case, or a dish from the bread corner. */
export const EXTRA_SALE_CHANCE = { ware: 0.08, dish: 0.15 } as const;
