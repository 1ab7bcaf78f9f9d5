import type { TitleId } from './titles.ts';
import type { Trait } from './traits.ts';

/** What someone wants in a book. Every part that is given must be met. */
export interface Wants {
  readonly all?: readonly Trait[];
  readonly any?: readonly Trait[];
  readonly none?: readonly Trait[];
  readonly title?: TitleId;
}
