import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/readers.ts';

export const {
  anotherLikeItRequests,
  cantSayRequests,
  conversationText,
  halfRememberedRequests,
  openingLines,
  requestText,
  residentRequestText,
  twoRoadsRequests,
} = bundle(indonesian, import.meta.glob(['../../*/career/readers.ts', '!../../id/**']));
