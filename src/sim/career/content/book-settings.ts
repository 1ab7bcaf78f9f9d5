/** Every number of advice, boxes and reading. Times are game minutes, and money is rupiah. */
export const ADVICE = {
  askersADay: { min: 3, max: 5 },
  /** They come evenly up to this minute, but the very first at once. */
  lastArrival: 690,
  firstArrival: 3,
  /** In these first days, every request has a fit on the table. */
  gentleDays: 3,
  /** The share of strangers who want something that a known title without a reader would fit. */
  forUnsigned: 0.5,
  /** The share of the others who want what the week favours. */
  forTheWeek: 0.6,
  /** The day on which each kind that takes thought begins, and the share of strangers that it then makes up. */
  kinds: {
    halfRemembered: { fromDay: 5, share: 0.17 },
    anotherLikeIt: { fromDay: 9, share: 0.125 },
    cantSay: { fromDay: 16, share: 0.125 },
    twoRoads: { fromDay: 23, share: 0.08 },
  },
  /** Those who were promised a sold-out book for today come besides the rest, one every so many minutes. */
  promisedEvery: 37,
  /** "Saya carikan" narrows the choice to so many. */
  shortlist: 3,
  /** The requests at the head of the list, which those days draw from. */
  gentleRequests: 20,
  daysBeforeRepeat: 30,
  /** Where it can be helped, a request isn't answered by a title among so many of the last that fitted. */
  titlesRested: 3,
  /** Away from the till. */
  ownerMinutes: 12,
  /** Of the book's price. A reader pays no more than the day's fair price and its tip together. */
  tipPercent: 50,
  wishListLength: 8,
  noteDays: { min: 1, max: 2 },
  notesKept: 40,
} as const;

export const TABLE = {
  places: 6,
  placesLater: 9,
  laterFromLoyalReaders: 30,
  /** That a customer who buys from a shelf takes the table's title from it. */
  boughtByName: 0.25,
} as const;

export const CARDS = {
  /** A title's first reader brings friends. */
  loyalReaders: 3,
  /** That a later reader of the same title becomes loyal. */
  laterChance: 0.15,
  /** Whose notes a title's page keeps. */
  readersKept: 3,
} as const;

export const LOYAL = {
  /** Their share of customers nears this as they grow in number, and is half of it at `halfAt`. */
  mostShare: 0.6,
  halfAt: 90,
  /** Points of a book's markup that they overlook. */
  markupOverlooked: 15,
} as const;

export const FRIENDS = {
  daysAfterFit: 4,
  daysAfterMiss: 2,
  hearts: 2,
  /** The most hearts that can be reached, by how many of a resident's three requests have been met. */
  heartLimits: [6, 7, 8, 10],
} as const;

export const BOXES = {
  fromDay: 2,
  /** `luck` multiplies the new titles to expect. */
  sizes: [
    { holds: 3, price: 90, luck: 1.05 },
    { holds: 4, price: 140, luck: 1.15 },
    { holds: 5, price: 190, luck: 1.25 },
  ],
  /** New titles in a box: so many, and more by the share that is still to be found. Early on, never none. */
  newTitles: { base: 0.38, perShareMissing: 0.1, certainUntilKnown: 22 },
  /** That a new title is one for the wish list, where the box's hint allows it. The first hope isn't dashed. */
  wished: { chance: 0.75, certainUntilKnown: 11 },
  findChance: 0.6,
  /** Ana's story is spread out: each rarity can turn up so many days after the one before could. */
  rarities: { firstDay: 4, daysApart: 11, chance: 0.35 },
  hintsPerTrait: 3,
} as const;

export const READING = { energy: 15 } as const;
export const MENDING = { energy: 20, price: 60 } as const;

/** What each of Ana's pages adds to the odds in the mine, down to her bunker. */
export const ODDS_PER_PAGE = 0.01;
