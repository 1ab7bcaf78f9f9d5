export const DAYS = 10;
export const TARGET_PROFIT = 900;
export const STARTING_CASH = 1500;

export const QUANTITY = { min: 1, max: 30, start: 3 } as const;
export const MARKUP = { min: 5, max: 160, start: 45 } as const;
export const MAX_TYPED_LENGTH = 24;

export const REPUTATION = {
  min: 0,
  max: 100,
  start: 50,
  /** Selling this many books in a day earns `busyDay`. */
  busyFrom: 5,
  busyDay: 2,
  emptyDay: -3,
  skippedDay: -2,
  /** The tip warns below `wary`, and reassures above `trusted`. */
  wary: 35,
  trusted: 75,
} as const;

export const DEMAND = {
  base: 2.3,
  fairMarkup: 0.45,
  priceSensitivity: 0.78,
  priceFloor: 0.25,
  reputationBase: 0.72,
  reputationScale: 150,
  noise: { min: -0.4, max: 1.6 },
} as const;
