import type { TitleId } from '../titles.ts';
import type { Wants } from '../wants.ts';

/** What a stranger comes in for. */
export interface Request {
  readonly who: 'girl' | 'boy' | 'youngWoman' | 'youngMan' | 'woman' | 'man' | 'oldWoman' | 'oldMan';
  readonly wants: Wants;
  /** The title that they want another like. */
  readonly loved?: TitleId;
  /** What they let slip, which would please them as well. */
  readonly slipped?: Wants;
  /** Of the three questions that they may be asked, the one whose answer gives their wants away. */
  readonly telling?: 0 | 1 | 2;
}
