import type { CantSayId } from '../../../../sim/career/content/requests/cant-say.ts';
import type { TranslatedCantSay } from '../../../id/career/requests/cant-say.ts';
import { cantSayErrands } from './cant-say-errands.ts';
import { cantSaySelves } from './cant-say-selves.ts';

export const cantSayRequests: Record<CantSayId, TranslatedCantSay> = {
  ...cantSayErrands,
  ...cantSaySelves,
};
