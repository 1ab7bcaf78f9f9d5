import { bundle } from '../bundle.ts';
import * as indonesian from '../id/coaching.ts';

export const { challengeText, dateText, historyText, invitationText, reviewText } = bundle(
  indonesian,
  import.meta.glob(['../*/coaching.ts', '!../id/**']),
);
