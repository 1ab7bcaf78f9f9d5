import type { CantSayId } from '../../../../sim/career/content/requests/cant-say.ts';
import type { RequestText } from './all.ts';
import { cantSayErrands } from './cant-say-errands.ts';
import { cantSaySelves } from './cant-say-selves.ts';

export interface Question {
  /** In the shopkeeper’s voice. */
  readonly question: string;
  readonly answer: string;
}

export interface CantSayText extends RequestText {
  readonly questions: readonly [Question, Question, Question];
  /** Said of any wrong book: what they meant, in plain words. */
  readonly miss: string;
}

export type TranslatedCantSay = Omit<CantSayText, 'name'> & { readonly name?: string };

export const cantSayRequests: Record<CantSayId, CantSayText> = {
  ...cantSayErrands,
  ...cantSaySelves,
};
