import type { PlainRequestId } from '../../../../sim/career/content/requests/plain.ts';
import { childrenRequests } from './children.ts';
import { firstRequests } from './first.ts';
import { heartsRequests } from './hearts.ts';
import { householdsRequests } from './households.ts';
import { journeysRequests } from './journeys.ts';
import { kitchensRequests } from './kitchens.ts';
import { nightsRequests } from './nights.ts';
import { workRequests } from './work.ts';

export interface RequestText {
  /** How they sign the guest book. */
  readonly name: string;
  readonly ask: string;
  /** Said at once of a book that fits. Like the note, it must be true of any such book. */
  readonly thanks: string;
  /** Left in the guest book a day or two later. */
  readonly note: string;
}

/** In another language, a name is given only where it has words to translate. */
export type TranslatedRequest = Omit<RequestText, 'name'> & { readonly name?: string };
export type TranslatedRequests = { readonly [Id in PlainRequestId]?: TranslatedRequest };

export const requestText: Record<PlainRequestId, RequestText> = {
  ...firstRequests,
  ...heartsRequests,
  ...journeysRequests,
  ...nightsRequests,
  ...workRequests,
  ...kitchensRequests,
  ...childrenRequests,
  ...householdsRequests,
};
