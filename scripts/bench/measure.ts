export interface Figure {
  readonly name: string;
  readonly unit: 'ms' | 'kB' | 'MB' | '%' | '';
  /** A limit on the figure itself, or on its ratio to `bare`. None for a figure that only explains another. */
  readonly target?: { readonly most: number } | { readonly least: number } | { readonly times: number };
  /** The percentile reported, over all rounds; the median unless given. */
  readonly percentile?: number;
  readonly game: readonly number[];
  /** What the game is set beside: the bare page, unless the name says otherwise. */
  readonly bare?: readonly number[];
}

/** One version of the game. Both addresses are behind the slow link. */
export interface Sites {
  readonly game: string;
  /** A page of one line. There is none where two versions are set beside each other instead. */
  readonly bare?: string;
  /** The folder of that version's source. */
  readonly source: string;
}

/** Takes one round of samples. */
export type Measure = (sites: Sites) => Promise<Figure[]>;

export async function ofBarePage(
  { bare }: Sites,
  take: (url: string) => Promise<number | number[]>,
): Promise<number[]> {
  return bare ? [await take(bare)].flat() : [];
}
