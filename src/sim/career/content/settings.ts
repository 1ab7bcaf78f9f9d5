/** Every number of the shop's day. Times are game minutes, and money is rupiah. */
export const SETTINGS = {
  openingHour: 8,
  /** The clock stops here, though the day goes on until the player ends it. */
  stoppingHour: 22,
  realSecondsPerHour: 60,
  speeds: [1, 4, 12],
  startingSpeed: 4,
  startingBalance: 500,
  balancePerLevel: 1000,

  /** Inertia of 0 never moves the rating; 1 snaps it to the day's satisfaction. */
  rating: { min: 0, max: 5, start: 2.5, inertia: 0.15 },
  markup: { min: 5, max: 160, start: 45 },
  order: { min: 1, max: 99, minutes: 60 },
  suggestion: {
    /** A suggested order covers this many times the sales still expected today. */
    cover: 1.3,
    /** It is urged from this size up: before opening, or once the stock would last no longer than this. */
    urged: { quantity: 2, minutes: 180 },
  },
  standingOrder: { min: 0, max: 99 },
  ordersEveryMinutes: 30,
  /** The first day teaches by hand. From this one, the till is minded and stock is ordered, unless the player has said no. */
  defaultsFromDay: 2,
  shelf: { capacity: 5, refillPerHour: 1, pictured: 10 },
  owner: { fillMinutes: 30, serveMinutes: 5 },

  visitors: {
    base: 22,
    perStar: 7,
    perResident: 1,
    perSection: 0.05,
    shortestMeanGap: 5,
    /** After the clock stops, each gap between arrivals is this many times the last. */
    lateGapGrowth: 2,
  },

  customer: {
    patience: 100,
    enterMinutes: 4,
    browseMinutes: { min: 6, max: 14 },
    leaveMinutes: 7,
    buyChance: { atCost: 1.25, min: 0.02, max: 0.95 },
    triesAnotherShelf: 0.5,
  },

  satisfaction: {
    served: { min: 1, max: 5 },
    queuePenalty: 3,
    fairMarkup: 45,
    markupPenalty: 4,
    stockOutPenalty: 1,
    dear: 3,
    noStock: 1,
    impatient: 0,
    shutOut: 2.5,
  },

  bills: { rent: 300, rentPerSection: 100, utilitiesPerHour: 5, taxPercent: 5 },

  mornings: {
    kept: 3,
    /** A morning is comfortably solvent with this many nights' bills in hand. */
    solventNights: 2,
  },
  /** Past this many points, the older half of the chart is thinned out. */
  pastPoints: 48,
  noticeMinutes: 40,
} as const;

export const HOUR = 60;
export const DAY_MINUTES: number = (SETTINGS.stoppingHour - SETTINGS.openingHour) * HOUR;

/** Times the plain pace. */
export type Speed = number;

export const LEADS = {
  /** The most that "Malam ini" lists at once. */
  tonight: 4,
  energyWorthTelling: 15,
} as const;
