import { RESIDENTS, type ResidentId } from '../content/residents.ts';
import { HOUR, SETTINGS } from '../content/settings.ts';
import { TOWN } from '../content/town-settings.ts';
import type { Career } from '../core/career.ts';
import { clockMinute } from '../core/today.ts';
import { isInShop } from '../core/town.ts';

/** By the shop's clock, with its fraction. Once the shop has closed it is evening, however early that was. */
export function hourInTown({ today }: Career): number {
  return Math.max(SETTINGS.openingHour + clockMinute(today) / HOUR, today.closed ? TOWN.eveningHour : 0);
}

/** The one place where a resident is. A spouse is at the till until closing, and then upstairs. */
export function placeOf(career: Career, id: ResidentId): 'till' | 'upstairs' | 'home' | 'shop' | 'out' {
  const { today, town } = career;
  if (isInShop(career, id)) return 'shop';
  if (town.spouse === id) return today.closed ? 'upstairs' : 'till';
  const hour = Math.floor(hourInTown(career));
  return RESIDENTS[id].atHome.some(([from, to]) => hour >= from && hour <= to) ? 'home' : 'out';
}

export function isAtHome(career: Career, id: ResidentId): boolean {
  return placeOf(career, id) === 'home';
}

/** The hour at which they next come home, if they do today. */
export function homecoming(career: Career, id: ResidentId): number | undefined {
  return RESIDENTS[id].atHome.find(([from]) => from > hourInTown(career))?.[0];
}
