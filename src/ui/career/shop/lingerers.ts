import type { ShopView } from '../../../art/shop/view.ts';
import { DAY_MINUTES } from '../../../sim/career/content/settings.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { luckOfCustomer } from '../../../sim/career/shop/draws.ts';

const STAYS_MINUTES = 120;
const CHAIR_MINUTES = 45;
const SEATS = [0, 1];

/** Those who have bought a book and sat down with it. They come and go by the clock, and change nothing. */
export function lingerersOf(career: Career): NonNullable<ShopView['lingering']> {
  const { minute, closed, tally } = career.today;
  if (closed || minute >= DAY_MINUTES) return [];
  const seats = SEATS.flatMap((seat) => career.growth.extensions.map((place) => ({ place, seat })));
  return seats.slice(0, tally.served).map(({ place, seat }, index) => {
    const sitting = Math.floor(minute / STAYS_MINUTES + seat / SEATS.length);
    return { place, look: luckOfCustomer(career, DAY_MINUTES * (2 + index) + sitting) };
  });
}

/** The looks of whoever has the reading chair. It is empty until a book has been sold, and for a while between readers. */
export function inChairOf(career: Career): number | undefined {
  const { minute, closed, tally } = career.today;
  const turn = Math.floor(minute / CHAIR_MINUTES);
  if (closed || minute >= DAY_MINUTES || !tally.served || turn % 3 === 0) return undefined;
  return luckOfCustomer(career, -1 - Math.floor(turn / 3));
}
