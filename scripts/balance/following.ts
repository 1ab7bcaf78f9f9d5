// A player who does only what the morning card, "Percepat" and "Malam ini" put before them.

import type { Lead } from '../../src/sim/career/core/lead.ts';
import type { Stop } from '../../src/sim/career/day/hurry.ts';
import { stopIn } from '../../src/sim/career/day/hurry.ts';
import { leadsOf, tonightsLeads } from '../../src/sim/career/leads.ts';
import { advise } from './advising.ts';
import type { Hand } from './hand.ts';
import { playScene } from './scenes.ts';
import { learnTheRopes, orderAsSuggested } from './shopkeeping.ts';

function takeUp(hand: Hand, { action, scene }: Lead): boolean {
  return scene ? playScene(hand, scene) : !!action && hand.spend(action);
}

/** From the top of the list, until nothing on it can be done. */
export function followLeads(hand: Hand): void {
  const listed = (): Lead[] => (hand.career.today.closed ? tonightsLeads(hand.career) : leadsOf(hand.career));
  while (listed().some((lead) => takeUp(hand, lead)));
}

function attendTo(hand: Hand, stop: Stop | undefined): void {
  if (stop?.why === 'queue') while (hand.try({ type: 'serve' }));
  if (stop?.why === 'closingTime') hand.try({ type: 'close' });
  if (stop?.why === 'emptyShelf') orderAsSuggested(hand);
}

export function hurryThroughTheDay(hand: Hand, rightShare: number | undefined): void {
  learnTheRopes(hand);
  while (!hand.career.today.closed) {
    hand.try({ type: 'hurry' });
    const stop = stopIn(hand.happened);
    if (rightShare) advise(hand, rightShare);
    attendTo(hand, stop);
  }
}
