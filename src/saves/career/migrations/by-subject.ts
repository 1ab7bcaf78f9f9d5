// Format 7 files a career by subject, and keeps what the screen says happened where it used to be worked out.

type Fields = Readonly<Record<string, unknown>>;

interface Annals {
  readonly deeds: Readonly<Record<string, number>>;
}

interface Clipping {
  readonly headline: string;
  readonly day: number;
  readonly cash: number;
  readonly copies: number;
  readonly title: string | null;
}

interface Career6 {
  readonly day: number;
  readonly today: { readonly closed: boolean };
  readonly report: { readonly tally: Readonly<Record<'noStock' | 'impatient' | 'shutOut', number>> } | null;
  readonly books: { readonly since: number; readonly box: { readonly contents: readonly Fields[] } | null };
  readonly growth: Fields;
  readonly home: Fields;
  readonly town: Fields & { readonly neighbours: readonly Fields[] };
  readonly mine: Fields;
  readonly year: Fields & {
    readonly clippings: readonly Clipping[];
    readonly evening: { readonly loyalReaders: number } | null;
    readonly annals: Annals;
    readonly lastYear: { readonly year: number; readonly annals: Annals } | null;
  };
  readonly overnight: readonly Fields[];
}

const YEAR_DAYS = 56;
const GOALS = [
  ['fits', 'stars', 'helped'],
  ['bulkOrders', 'stars', 'birthdays'],
  ['booksSold', 'fits', 'helped'],
];
const SHELVES: Readonly<Record<string, string>> = { goat: 'business', termites: 'business', formerErrandBoy: 'kids' };

function withGains({ cash, copies, title, ...clipping }: Clipping): unknown {
  const gains = {
    ...(cash && { money: cash }),
    ...(copies && { copies: [SHELVES[clipping.headline] ?? 'novel', copies] }),
    ...(title && { titles: [title] }),
  };
  return { ...clipping, swaysOn: clipping.day, gains };
}

function lossIn({ noStock, impatient, shutOut }: NonNullable<Career6['report']>['tally']): unknown {
  const count = Math.max(noStock, impatient, shutOut);
  return count ? { cause: count === noStock ? 'soldOut' : count === impatient ? 'slowTill' : 'shutOut', count } : null;
}

/** Blank annals begin now. Others began with their year, or at the earliest with the career's catalogue. */
function dated({ day, today, books }: Career6, annals: Annals, year: number): Annals & { since: number } {
  const firstDay = (year - 1) * YEAR_DAYS + 1;
  const now = Math.min(day + Number(today.closed), year * YEAR_DAYS);
  return { ...annals, since: annals.deeds.booksSold ? Math.max(firstDay, books.since) : now };
}

function yearOf(career: Career6): unknown {
  const { annals, lastYear, laurels } = career.year;
  return {
    annals: dated(career, annals, Math.ceil(career.day / YEAR_DAYS)),
    lastYear: lastYear && {
      ...lastYear,
      annals: dated(career, lastYear.annals, lastYear.year),
      progress: GOALS[(lastYear.year - 1) % GOALS.length]?.map((deed) => lastYear.annals.deeds[deed]),
    },
    laurels,
  };
}

function booksOf({ books, year: { evening } }: Career6): unknown {
  const { box } = books;
  const { loyalReaders, ...programme } = evening ?? {};
  return {
    ...books,
    box: box && {
      ...box,
      contents: box.contents.map((item) => (item.kind === 'find' ? { ...item, gains: {} } : item)),
    },
    readingEvening: evening && { ...programme, gains: loyalReaders ? { loyalReaders } : {} },
  };
}

export function fileBySubject(career: Career6): unknown {
  const { achieved, ...growth } = career.growth;
  const { extensions: rooms, ...home } = career.home;
  const { quests, ending, trip, villagesSeen, delivered, parcels, works, solved, keepsakes, ...town } = career.town;
  const { clippings, deal, bulkOrder, extensions, gardens, greetedOn, readers, judgement } = career.year;
  return {
    ...career,
    today: { ...career.today, tillRoll: [] },
    report: career.report && { ...career.report, loss: lossIn(career.report.tally), reckoning: judgement },
    books: booksOf(career),
    growth: { ...growth, extensions, readers },
    home: { ...home, rooms, keepsakes },
    town: { ...town, neighbours: town.neighbours.map((neighbour) => ({ ...neighbour, heartsKept: 0 })), greetedOn },
    mine: { ...career.mine, solved },
    villages: { trip, seen: villagesSeen, delivered, parcels, works, gardens },
    paper: { clippings: clippings.map(withGains), deal, bulkOrder },
    goals: { quests, achieved, ending },
    year: yearOf(career),
    overnight: career.overnight.map((news) =>
      news.kind === 'parcel' ? { ...news, price: news.fault ? 0 : 150 } : news,
    ),
  };
}
