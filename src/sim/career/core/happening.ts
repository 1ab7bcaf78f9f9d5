import type { AchievementId } from '../content/achievements.ts';
import type { AskId } from '../content/asks.ts';
import type { ShelfId } from '../content/goods.ts';
import type { Thing } from '../content/things.ts';
import type { TitleId } from '../content/titles.ts';
import type { Stop } from '../day/hurry.ts';
import type { Match } from './books.ts';
import type { Account } from './ledger.ts';
import type { Gains } from './reward.ts';
import type { Sale } from './sales.ts';
import type { Verdict } from './today.ts';

export interface Advised {
  readonly kind: 'advised';
  readonly ask: AskId;
  readonly outcome: Match | 'promised';
  /** The book that was offered, if any. With `promised`, it fits but is sold out. */
  readonly title: TitleId | undefined;
  readonly price: number;
  readonly tip: number;
  /** What it won besides money. */
  readonly gains: readonly Gains[];
  /** They were its first reader. */
  readonly signed: boolean;
  /** Whoever left a full wish list to make room for them. */
  readonly gaveUp: AskId | undefined;
  /** A known title that could have been offered instead. */
  readonly wouldFit: TitleId | undefined;
}

/** Something that an action brought about. */
export type Happening =
  | { readonly kind: 'arrived'; readonly customer: number }
  | { readonly kind: 'left'; readonly customer: number; readonly verdict: Verdict }
  | ({ readonly kind: 'sold' } & Sale)
  | { readonly kind: 'asked'; readonly ask: AskId }
  | Advised
  | { readonly kind: 'foundTitle' | 'signed' | 'soldFromTable'; readonly title: TitleId }
  /** What is spent is negative. */
  | { readonly kind: 'gained' | 'spent'; readonly gains: Gains }
  /** What is paid out is negative. */
  | { readonly kind: 'money'; readonly account: Account; readonly amount: number }
  | { readonly kind: 'delivered'; readonly shelf: ShelfId; readonly count: number }
  | { readonly kind: 'soldHandmade'; readonly thing: Thing }
  | { readonly kind: 'newLevel'; readonly level: number }
  | { readonly kind: 'achieved'; readonly achievement: AchievementId }
  | { readonly kind: 'stopped'; readonly stop: Stop }
  | { readonly kind: 'closed' | 'dawned' };
