import { cycle } from '../../../art/kit/palette.ts';
import { RESIDENTS } from '../../../sim/career/content/residents.ts';
import type { Neighbour } from '../../../sim/career/core/town.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';

/** What a resident says on this visit, after so many taps. Nobody meets you twice, or confides in a stranger. */
export function smallTalk({ id, visits, hearts }: Neighbour, taps: number): string {
  const [firstMeeting, chat, moreChat, toAFriend] = residentText.value[id].lines;
  if (visits <= 1 && !taps) return firstMeeting;
  return cycle(hearts >= RESIDENTS[id].trust ? [toAFriend, chat, moreChat] : [moreChat, chat], visits + taps - 1);
}
