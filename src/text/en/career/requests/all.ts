import type { PlainRequestId } from '../../../../sim/career/content/requests/plain.ts';
import type { TranslatedRequest } from '../../../id/career/requests/all.ts';
import { childrenRequests } from './children.ts';
import { firstRequests } from './first.ts';
import { heartsRequests } from './hearts.ts';
import { householdsRequests } from './households.ts';
import { journeysRequests } from './journeys.ts';
import { kitchensRequests } from './kitchens.ts';
import { nightsRequests } from './nights.ts';
import { workRequests } from './work.ts';

export const requestText: Record<PlainRequestId, TranslatedRequest> = {
  ...firstRequests,
  ...heartsRequests,
  ...journeysRequests,
  ...nightsRequests,
  ...workRequests,
  ...kitchensRequests,
  ...childrenRequests,
  ...householdsRequests,
};
