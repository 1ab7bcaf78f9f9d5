import { CAST, dressed, styled } from '../../art/people/cast.ts';
import { type Looks, looksFrom, OWNER_LOOKS } from '../../art/people/looks.ts';
import type { EventId } from '../../sim/career/content/events.ts';
import { RESIDENT_IDS, type ResidentId } from '../../sim/career/content/residents.ts';
import { HOUR, SETTINGS } from '../../sim/career/content/settings.ts';
import type { Career } from '../../sim/career/core/career.ts';
import type { Home } from '../../sim/career/core/home.ts';
import { clockMinute } from '../../sim/career/core/today.ts';

/** Every picture is drawn at the hour, and in the weather, that the shop's clock shows. */
export function skyOver({ today }: Career): { hour: number; event: EventId } {
  return { hour: SETTINGS.openingHour + clockMinute(today) / HOUR, event: today.event };
}

export function ownerLooks({ home }: { readonly home: Pick<Home, 'outfit' | 'styles'> }): Looks {
  return styled(dressed(OWNER_LOOKS, home.outfit), home.styles);
}

const KEEPERS = { bakery: 'baker', barber: 'barber', lawyer: 'lawyer', market: 'baker', gono: 'gono' } as const;
export type KeptPlace = keyof typeof KEEPERS;

export function keeperLooks(place: KeptPlace): Looks {
  return CAST[KEEPERS[place]];
}

export function residentLooks({ town }: Career): Looks[] {
  return town.neighbours.map(({ id }) => CAST[id]);
}

/** The shop knows people by a number. A stranger's is never negative, and a resident's always is. */
export function lookOf(resident: ResidentId): number {
  return -1 - RESIDENT_IDS.indexOf(resident);
}

export function dress(look: number): Looks {
  const resident = RESIDENT_IDS[-1 - look];
  return resident ? CAST[resident] : looksFrom(look);
}
