import type { Career } from '../../../sim/career/core/career.ts';
import { leadsOf } from '../../../sim/career/leads.ts';
import { PATHS } from '../addresses.ts';
import { isAwaited, placeOfLead, placeOver } from '../leads/places.ts';

/** Whether something waits at a path, or anywhere under it. The shop is marked when its badge is. */
export function awaitedAt(career: Career): (path: readonly string[]) => boolean {
  const places = leadsOf(career)
    .filter(isAwaited)
    .map((lead) => placeOfLead(career, lead))
    .map((place) => (placeOver(place) === 'toko' ? PATHS.shop : place));
  return (path) => places.some((place) => path.every((part, index) => part === place[index]));
}
