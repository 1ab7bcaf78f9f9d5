import { CAST, dressed, styled } from '../../art/people/cast.ts';
import { type Looks, looksFrom, OWNER_LOOKS } from '../../art/people/looks.ts';
import type { EventId } from '../../sim/career/content/events.ts';
import { RESIDENT_IDS, type ResidentId } from '../../sim/career/content/residents.ts';
import type { Career } from '../../sim/career/core/career.ts';
import type { Home } from '../../sim/career/core/home.ts';
import { hourInTown } from '../../sim/career/town/presence.ts';

/** Every picture is drawn at the hour, and in the weather, that the town has. */
export function skyOver(career: Career): { hour: number; event: EventId } {
  return { hour: hourInTown(career), event: career.today.event };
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
