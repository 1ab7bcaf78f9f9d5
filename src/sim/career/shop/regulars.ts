import type { ShelfId } from '../content/goods.ts';
import type { ResidentId } from '../content/residents.ts';
import { RESIDENTS } from '../content/residents.ts';
import type { Career } from '../core/career.ts';
import { shelfOf } from '../core/shelf.ts';
import { isAsking } from '../core/town.ts';
import { drawFor } from './draws.ts';
import { visitorsToday } from './traffic.ts';

/** Until the shop has the shelf that they like best, they make do with novels. */
export function favouriteShelf(career: Career, id: ResidentId): ShelfId {
  return shelfOf(career, RESIDENTS[id].shelf)?.id ?? 'novel';
}

/** Which resident, if any, is at the door this minute. Most come once a day, and none twice. */
export function regularAt(career: Career, minute: number): ResidentId | null {
  const { neighbours, spouse } = career.town;
  const id = neighbours[Math.floor(drawFor(career, minute, 'regular') * visitorsToday(career))]?.id;
  return id && id !== spouse && !isAsking(career, id) && !career.today.regulars.includes(id) ? id : null;
}
