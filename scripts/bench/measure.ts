export interface Figure {
  readonly name: string;
  readonly unit: 'ms' | 'kB' | 'MB' | '%' | '';
  /** A limit on the figure itself, or on its ratio to `bare`. None for a figure that only explains another. */
  readonly target?: { readonly most: number } | { readonly least: number } | { readonly times: number };
  /** The percentile reported, over all rounds; the median unless given. */
  readonly percentile?: number;
  readonly game: readonly number[];
  /** What the game is set beside: the bare page, unless the name says otherwise. */
  readonly bare: readonly number[];
}

/** The addresses of the game and of a one-line page, each behind the slow link. */
export interface Sites {
  readonly game: string;
  readonly bare: string;
}

/** Takes one round of samples, of the game and the bare page in turn. */
export type Measure = (sites: Sites) => Promise<Figure[]>;
