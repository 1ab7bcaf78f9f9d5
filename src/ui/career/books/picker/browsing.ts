import { type Signal, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { TitleId } from '../../../../sim/career/content/titles.ts';
import { EVERYTHING, type Search } from './search.ts';

/** Where the player has got to among the titles. It outlives the list, which gives way to a title's page. */
export interface Browsing {
  readonly search: Signal<Search>;
  readonly showsCovers: Signal<boolean>;
  /** The title whose page is open. */
  readonly open: Signal<TitleId | undefined>;
}

export function useBrowsing(showsCovers = false): Browsing {
  return useMemo(() => ({ search: signal(EVERYTHING), showsCovers: signal(showsCovers), open: signal() }), []);
}

/** What is to be done with the title that is picked. */
export interface Choice {
  /** On each title's button. */
  readonly verb: string;
  /** What this title lacks for it. */
  whyNot?(title: TitleId): string | undefined;
  /** Worth knowing, but no obstacle. */
  warning?(title: TitleId): string | undefined;
  /** Where several are picked. */
  readonly chosen?: readonly TitleId[];
  onChoose(title: TitleId): void;
}
