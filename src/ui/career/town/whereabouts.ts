import { CAST } from '../../../art/people/cast.ts';
import type { Looks } from '../../../art/people/looks.ts';
import type { ResidentId } from '../../../sim/career/content/residents.ts';
import { HOUR } from '../../../sim/career/content/settings.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { homecoming, placeOf } from '../../../sim/career/town/presence.ts';
import { timeOfDay } from '../../../text/amounts.ts';
import { townText } from '../../../text/bundles/career/town.ts';

/** Those who can be seen in the street and at the market. */
export function outAndAbout(career: Career): Looks[] {
  return career.town.neighbours.filter(({ id }) => placeOf(career, id) === 'out').map(({ id }) => CAST[id]);
}

export function whereabouts(career: Career, id: ResidentId): string {
  const { isIn, backAt, backTomorrow, elsewhere } = townText.value.neighbour;
  const place = placeOf(career, id);
  if (place === 'home') return isIn;
  if (place !== 'out') return elsewhere[place];
  const hour = homecoming(career, id);
  return hour ? backAt(timeOfDay(hour * HOUR)) : backTomorrow;
}
