// Format 8 keeps what is said at each door, and a courtship. A marriage that was made without one stands.

interface CareerWithCards {
  readonly books: {
    readonly notes: readonly { readonly ask: string; readonly title: string }[];
    readonly cards: Readonly<Record<string, { readonly readers: readonly (string | null)[] }>>;
  };
  readonly town: { readonly neighbours: readonly { readonly id: string }[] };
}

/** The book that met the latest of their three requests, where the guest book or a card still tells. */
function lastBookOf({ books: { notes, cards } }: CareerWithCards, id: string): string | undefined {
  const titleFor = (ask: string): string | undefined =>
    notes.find((note) => note.ask === ask)?.title ??
    Object.keys(cards).find((title) => cards[title]?.readers.includes(ask));
  return titleFor(`${id}.2`) ?? titleFor(`${id}.1`) ?? titleFor(`${id}.0`);
}

export function addCourtship(career: CareerWithCards): unknown {
  const doors: Record<string, unknown> = {};
  for (const { id } of career.town.neighbours) {
    const book = lastBookOf(career, id);
    if (book) doors[id] = { topic: 'chat', chats: 0, book, bookTold: null, bookToldOn: 0, storyTold: 'untold' };
  }
  return { ...career, town: { ...career.town, doors, courtship: null } };
}
