import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/thoughtful-requests.ts';

export const { anotherLikeItRequests, cantSayRequests, halfRememberedRequests, twoRoadsRequests } = bundle(
  indonesian,
  import.meta.glob(['../../*/career/thoughtful-requests.ts', '!../../id/**']),
);
