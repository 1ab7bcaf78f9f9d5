import type { ShelfId } from '../content/goods.ts';
import type { Thing } from '../content/things.ts';
import type { AchievementId } from '../goals/achievements.ts';
import type { Account } from './ledger.ts';
import type { Verdict } from './today.ts';

/** Something that an action brought about. */
export type Happening =
  | { readonly kind: 'arrived'; readonly customer: number }
  | { readonly kind: 'left'; readonly customer: number; readonly verdict: Verdict }
  /** A sale is money in the account `revenue`. What is paid out is negative. */
  | { readonly kind: 'money'; readonly account: Account; readonly amount: number }
  | { readonly kind: 'delivered'; readonly shelf: ShelfId; readonly count: number }
  | { readonly kind: 'soldHandmade'; readonly thing: Thing }
  | { readonly kind: 'newLevel'; readonly level: number }
  | { readonly kind: 'achieved'; readonly achievement: AchievementId }
  | { readonly kind: 'closed' | 'dawned' };
