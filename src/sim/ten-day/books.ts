export const BOOK_IDS = ['novel', 'business', 'kids'] as const;
export type BookId = (typeof BOOK_IDS)[number];
export type PerBook<T = number> = Readonly<Record<BookId, T>>;

export interface Book {
  readonly cost: number;
  /** The ten-day game marks up from this price, not from the cost. */
  readonly basePrice: number;
  readonly demand: number;
}

export const BOOKS: PerBook<Book> = {
  novel: { cost: 42, basePrice: 86, demand: 1.18 },
  business: { cost: 68, basePrice: 132, demand: 0.88 },
  kids: { cost: 35, basePrice: 78, demand: 1.08 },
};

export function perBook<T>(of: (book: BookId, index: number) => T): PerBook<T> {
  return { novel: of('novel', 0), business: of('business', 1), kids: of('kids', 2) };
}

export function countBooks(books: PerBook): number {
  return books.novel + books.business + books.kids;
}
