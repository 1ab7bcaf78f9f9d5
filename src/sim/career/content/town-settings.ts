export const TOWN = {
  opensAtLevel: 3,
  /** The hour in town once the shop has closed, however early that was. */
  eveningHour: 19,
  hearts: { min: 0, max: 10 },
  /** The share of visitors that each keepsake adds: its story gets about. */
  visitorsPerKeepsake: 0.01,
} as const;

export const FRIENDSHIP = {
  visitEnergy: 5,
  /** The first visit earns a heart, and then one in so many. */
  visitsPerHeart: 3,
  daysBetweenGifts: 7,
  /** They have one way to speak of a book, so a second waits its turn. */
  daysBetweenBookTalk: 14,
  handmadeHearts: 1,
  /** For each of a dish's base and flavour that they love. */
  lovedHearts: 2,
  favourHearts: 2,
} as const;

export const HOUSING = { firstPrice: 1000, dearerBy: 1500, room: 4, roomPerMarket: 4, celebrateEvery: 5 } as const;

export const MARRIAGE = {
  fee: 1000,
  mood: 30,
  rightBookMood: 10,
  weddingReaders: 3,
  divorceFee: 50_000,
  divorceShare: 0.25,
} as const;

export const SPECIAL_ORDERS = { fromHearts: 3, chance: 0.1, most: 4, openAtOnce: 3, markup: 110, hearts: 1 } as const;
