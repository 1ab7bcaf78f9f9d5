export const MINING = {
  energy: 14,
  energyWithLift: 10,
  ore: { careful: 1, bold: 3 },
  baseOdds: 0.9,
  /** What is left of the odds, for the approach that isn't an encounter's weakness. */
  longShot: { careful: 0.7, bold: 0.4 },
  oddsLostPerLevel: 0.003,
  /** Levels with these odds or better can be passed together, for a share of the energy. */
  easy: { percent: 85, energy: 0.6 },
  odds: { min: 0.1, max: 0.95 },
  /** From a level that is already open. */
  digOre: 2,
  crusherOre: 1,
  spiritOre: { min: 0, max: 5 },
} as const;
