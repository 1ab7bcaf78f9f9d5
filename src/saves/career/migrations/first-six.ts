// The steps up to format 6, each of which brought a system.

interface OldCareer {
  readonly day: number;
  readonly shelves: readonly object[];
  readonly today: { readonly customers: readonly object[] };
  readonly report: {
    readonly tally: { readonly served: number };
    readonly ledger: { readonly revenue: number };
  } | null;
}

/** The level catches up with the balance at the next closing. Only the last day's totals were kept. */
export function addGrowth(career: OldCareer): unknown {
  const served = career.report?.tally.served ?? 0;
  return {
    ...career,
    shelves: career.shelves.map((shelf) => ({ ...shelf, tiers: {} })),
    today: { ...career.today, cashiersOwed: 0, campaign: 0 },
    report: career.report && { ...career.report, levelBefore: 1 },
    growth: {
      level: 1,
      cashiers: 0,
      campaign: 0,
      furniture: Array(7).fill(null),
      achieved: [],
      totals: { served, revenue: career.report?.ledger.revenue ?? 0, bestProfit: 0, busiestDay: served, smoothDays: 0 },
    },
  };
}

export function addHomeAndTown(career: OldCareer): unknown {
  const customers = career.today.customers.map((customer) => ({ ...customer, resident: null }));
  return {
    ...career,
    today: { ...career.today, customers, regulars: [] },
    home: {
      energy: 100,
      mood: 50,
      meals: 0,
      bed: 'bag',
      extensions: [],
      decor: Array(12).fill(null),
      outfit: { top: 'shirt', cloth: 'plain', colour: 'gold' },
      dressedOn: 0,
      styles: [],
      tools: [],
      store: {},
      kept: [],
      counts: { crafted: 0, cooked: 0, brewed: 0, sold: 0 },
    },
    town: {
      houses: 0,
      neighbours: [],
      spouse: null,
      visitsAlone: null,
      quests: [],
      trip: null,
      villagesSeen: [],
      keepsakes: [],
    },
    mine: { depth: 0, tries: 0, lastDescent: null, machines: [], spirits: [] },
    overnight: [],
  };
}

const FIRST_TABLE = ['nightTrain', 'lighthouse', 'warungBooks', 'cloveAudit', 'sleepyBuffalo', 'potBand'];
const STARTERS = [...FIRST_TABLE, 'sonInLaw', 'fishMarket', 'hermitCrab'];
const PARCEL = `
  marege catfish shyKunti tableSeven spiceRoute piggyBank tigerTrail weddingBand firstKitchen dangdutBus
  jointAccount grandpaChair grannyGhost cashFriday borobudur ferryCase nightShift mudik porridge seaweed
  bajoGirl sugarDynasty secretSauce giantCucumber riverSlow packLight lostSarong catWitness pearlDiver radioCrush
`.match(/\w+/g) as string[];

/** Ana's letter comes with a parcel: a title for each night's box that the career has gone without. */
export function addBooks(career: OldCareer): unknown {
  return {
    ...career,
    today: { ...career.today, asked: [], askers: [], advice: { fit: 0, near: 0, miss: 0, promised: 0 } },
    staysAtTill: false,
    books: {
      since: career.day,
      greeting: 'letter',
      known: [...STARTERS, ...PARCEL.slice(0, career.day)],
      learnt: [],
      damaged: [],
      table: FIRST_TABLE,
      loyalReaders: 0,
      askedOn: {},
      wishList: [],
      chains: {},
      notes: [],
      offers: [],
      box: null,
    },
  };
}

/** The calendar follows from the day's number. The paper starts the next morning, and the year's goals from nothing. */
export function addYear(career: OldCareer): unknown {
  const { loyalReaders } = (career as OldCareer & { books: { loyalReaders: number } }).books;
  return {
    ...career,
    year: {
      clippings: [],
      deal: null,
      bulkOrder: null,
      evening: null,
      extensions: [],
      gardens: {},
      greetedOn: 0,
      readers: { before: loyalReaders, now: loyalReaders },
      judgement: null,
      annals: {
        deeds: { fits: 0, stars: 0, bulkOrders: 0, helped: 0, booksSold: 0, birthdays: 0 },
        sold: { novel: 0, business: 0, kids: 0 },
        recommended: {},
        bestAdvice: null,
      },
      lastYear: null,
      laurels: 0,
    },
  };
}

interface OldTown extends OldCareer {
  readonly shelves: readonly { readonly id: string }[];
  readonly home: { readonly store: object };
  readonly town: { readonly neighbours: readonly { readonly id: string }[] };
  readonly mine: object;
}

const REGULARS = {
  business: ['ningsih', 'togar', 'made', 'daeng'],
  kids: ['bayu', 'meilan', 'obet', 'aminah'],
  gadgets: ['yusuf', 'rina', 'tiur'],
};

/** An open order is from the shelf that it showed, and the recipe book starts with the dishes in the store. */
export function finishTown(old: OldCareer): unknown {
  const { shelves, home, town, mine } = old as OldTown;
  const shelfOf = (resident: string): string =>
    Object.entries(REGULARS).find(
      ([shelf, who]) => who.includes(resident) && shelves.some(({ id }) => id === shelf),
    )?.[0] ?? 'novel';
  return {
    ...old,
    home: {
      ...home,
      sales: [],
      doneToday: [],
      appliances: [],
      recipes: Object.keys(home.store).filter((thing) => /\.(steamed|fried|grilled|baked)\./.test(thing)),
      treat: null,
      editions: [],
      chest: { finds: [], notes: [], things: {} },
    },
    town: {
      ...town,
      neighbours: town.neighbours.map((neighbour) => ({ ...neighbour, orderedFrom: shelfOf(neighbour.id) })),
      delivered: {},
      parcels: {},
      works: [],
      solved: [],
      ending: null,
    },
    mine: { ...mine, papermaker: null },
  };
}
