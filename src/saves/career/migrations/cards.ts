// Format 8 puts a card in every book.

interface Note {
  readonly ask: string;
  readonly title: string;
  readonly day: number;
}

interface Annals {
  readonly recommended: Readonly<Record<string, number>>;
  readonly bestAdvice: Note | null;
}

interface Career7 {
  readonly day: number;
  readonly today: object;
  readonly books: { readonly notes: readonly Note[]; readonly wishList: readonly object[] };
  readonly home: { readonly chest: { readonly notes: readonly Note[] } };
  readonly villages: { readonly delivered: Readonly<Record<string, readonly string[]>> };
  readonly year: {
    readonly annals: Annals;
    readonly lastYear: { readonly annals: Annals; readonly notes: readonly Note[] } | null;
  };
}

/** Every title that the save shows to have been recommended well, signed by the earliest reader that it still names. */
function cardsOf({ day, books, home, villages, year: { annals, lastYear } }: Career7): unknown {
  const years = lastYear ? [lastYear.annals, annals] : [annals];
  const notes = [
    ...books.notes,
    ...home.chest.notes,
    ...(lastYear?.notes ?? []),
    ...years.flatMap(({ bestAdvice }) => bestAdvice ?? []),
  ];
  const readings = [
    ...notes.sort((one, other) => one.day - other.day),
    ...Object.entries(villages.delivered).flatMap(([ask, titles]) => titles.map((title) => ({ ask, title, day }))),
    ...years.flatMap(({ recommended }) => Object.keys(recommended).map((title) => ({ ask: null, title, day }))),
  ];
  const cards: Record<string, unknown> = {};
  for (const reading of readings) cards[reading.title] ??= { day: Math.min(day, reading.day), readers: [reading.ask] };
  return cards;
}

export function addCards(career: Career7): unknown {
  const { books, today } = career;
  return {
    ...career,
    today: { ...today, talks: {}, fromTable: null },
    books: { ...books, cards: cardsOf(career), wishList: books.wishList.map((wish) => ({ ...wish, title: null })) },
  };
}
