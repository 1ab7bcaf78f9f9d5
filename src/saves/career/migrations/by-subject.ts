type Fields = Readonly<Record<string, unknown>>;

interface Career6 {
  readonly report: Fields | null;
  readonly books: Fields;
  readonly growth: Fields;
  readonly home: Fields;
  readonly town: Fields;
  readonly mine: Fields;
  readonly year: Fields;
}

/** Format 7. */
export function fileBySubject(career: Career6): unknown {
  const { achieved, ...growth } = career.growth;
  const { extensions: rooms, ...home } = career.home;
  const { quests, ending, trip, villagesSeen, delivered, parcels, works, solved, keepsakes, ...town } = career.town;
  const { clippings, deal, bulkOrder, evening, extensions, gardens, greetedOn, readers, judgement, ...year } =
    career.year;
  return {
    ...career,
    report: career.report && { ...career.report, reckoning: judgement },
    books: { ...career.books, readingEvening: evening },
    growth: { ...growth, extensions, readers },
    home: { ...home, rooms, keepsakes },
    town: { ...town, greetedOn },
    mine: { ...career.mine, solved },
    villages: { trip, seen: villagesSeen, delivered, parcels, works, gardens },
    paper: { clippings, deal, bulkOrder },
    goals: { quests, achieved, ending },
    year,
  };
}
