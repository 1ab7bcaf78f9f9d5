import type { ResidentId } from '../../../sim/career/content/residents.ts';
import { earlierResidents } from './resident-requests/earlier.ts';
import { laterResidents } from './resident-requests/later.ts';

interface RequestText {
  readonly ask: string;
  /** Said at once on a fit. It must be true of any title that fits. */
  readonly thanks: string;
  /** For the guest book, a day or two later. It too must be true of any title that fits. */
  readonly after: string;
}

/** All of it may be read before or after the resident's private story is heard, or their wish granted. */
export interface ResidentRequestText {
  readonly requests: readonly [RequestText, RequestText, RequestText];
  /** Said after the third request is met, as they hand over the title that only they have. */
  readonly gift: string;
}

export const residentRequestText: Record<ResidentId, ResidentRequestText> = { ...earlierResidents, ...laterResidents };
