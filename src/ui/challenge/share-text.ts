import type { Result } from '../../sim/ten-day/challenge/challenge.ts';
import { percentOfPar, starsFor } from '../../sim/ten-day/challenge/stars.ts';
import { challengeText } from '../../text/bundles/coaching.ts';
import { longDate } from '../../text/dates.ts';
import { siteAddress } from '../parts/share.tsx';
import { addresses } from '../ten-day/addresses.ts';
import { starsInText } from './stars.tsx';

/** It tells nothing of the days' events or the moves, so a friend starts as blind as the player did. */
export function shareText({ date, profit }: Result, par: number, streak: number): string {
  const text = challengeText.value;
  return [
    text.share.heading(longDate(date)),
    `${starsInText(starsFor(profit, par))} ${text.share.score(profit, percentOfPar(profit, par))}`,
    ...(streak > 1 ? [text.streakOf(streak)] : []),
    text.share.invitation,
    siteAddress() + addresses.challenge(date),
  ].join('\n');
}
