import { keysOf } from '../../table.ts';
import { HOME } from '../content/home-settings.ts';
import {
  BEDS,
  type Bed,
  DECOR,
  type Decor,
  type ExtraRoom,
  type Outfit,
  PLACES_PER_ROOM,
  ROOM_PRICES,
  ROOMS,
} from '../content/rooms.ts';
import { unlessHome, unlessRoom } from '../core/access.ts';
import type { Career } from '../core/career.ts';
import { amend, pay } from '../core/draft.ts';
import { arranged } from '../core/places.ts';
import { grant } from '../core/reward.ts';
import { lackOfMoney, type Rules } from '../core/rule.ts';

export type FurnishingAction =
  | { readonly type: 'buyBed'; readonly bed: Bed }
  | { readonly type: 'buildRoom'; readonly room: ExtraRoom }
  /** Buys the piece, if the home doesn't have it yet. */
  | { readonly type: 'placeDecor'; readonly decor: Decor; readonly place: number }
  | { readonly type: 'dress'; readonly outfit: Outfit };

/** The first empty place in a room that is built, or -1. */
export function freePlace(career: Career): number {
  const places = ROOMS.flatMap((room) => Array<boolean>(PLACES_PER_ROOM).fill(!unlessRoom(career, room)));
  return places.findIndex((isBuilt, place) => isBuilt && !career.home.decor[place]);
}

export const furnishingRules: Rules<FurnishingAction> = {
  buyBed: {
    whyNot: (career, { bed }) =>
      BEDS[bed].price <= BEDS[career.home.bed].price
        ? 'alreadyOwned'
        : (unlessHome(career) ?? lackOfMoney(career, BEDS[bed].price)),
    apply(career, { bed }) {
      pay(career, 'home', BEDS[bed].price);
      amend(career, 'home', { bed });
    },
  },
  buildRoom: {
    whyNot: (career, { room }) =>
      career.home.rooms.includes(room)
        ? 'alreadyOwned'
        : (unlessHome(career) ?? lackOfMoney(career, ROOM_PRICES[room])),
    apply(career, { room }) {
      pay(career, 'home', ROOM_PRICES[room]);
      amend(career, 'home', { rooms: [...career.home.rooms, room] });
    },
  },
  placeDecor: {
    whyNot(career, { decor, place }) {
      const room = ROOMS[Math.floor(place / PLACES_PER_ROOM)];
      if (!room) return place < 0 ? 'noRoom' : 'noSuchThing';
      if (career.home.decor.includes(decor)) return unlessRoom(career, room);
      return unlessRoom(career, room) ?? (career.home.decor[place] ? 'noRoom' : lackOfMoney(career, DECOR[decor]));
    },
    apply(career, { decor, place }) {
      if (!career.home.decor.includes(decor)) pay(career, 'home', DECOR[decor]);
      amend(career, 'home', { decor: arranged(career.home.decor, decor, place) });
    },
  },
  dress: {
    whyNot: unlessHome,
    apply(career, { outfit }) {
      if (keysOf(outfit).every((part) => outfit[part] === career.home.outfit[part])) return;
      if (career.home.dressedOn < career.day) grant(career, { mood: HOME.mood.newOutfit });
      amend(career, 'home', { outfit, dressedOn: career.day });
    },
  },
};
