import { PASTRIES, type Pastry } from '../content/pastries.ts';
import { RESIDENTS, type ResidentId } from '../content/residents.ts';
import { about, type Thing } from '../content/things.ts';
import { FRIENDSHIP } from '../content/town-settings.ts';
import type { Career } from '../core/career.ts';
import { type Cost, lackOf, spend } from '../core/cost.ts';
import { amend } from '../core/draft.ts';
import { grant } from '../core/reward.ts';
import type { Lack, Rules } from '../core/rule.ts';
import { amendNeighbour, type Neighbour, neighbourOf } from '../core/town.ts';
import { answerDoor } from './door.ts';
import { isAtHome } from './presence.ts';

export type FriendshipAction =
  | { readonly type: 'visit'; readonly resident: ResidentId }
  | { readonly type: 'give'; readonly resident: ResidentId; readonly gift: Thing }
  | { readonly type: 'enterPrivateRoom'; readonly resident: ResidentId }
  | { readonly type: 'doFavour'; readonly resident: ResidentId };

/** 0 for what is no gift. */
export function heartsFor(id: ResidentId, gift: Thing): number {
  if (gift in PASTRIES) return PASTRIES[gift as Pastry].hearts;
  const { price, dish } = about(gift);
  const [base, flavour] = RESIDENTS[id].loves;
  const loved = Number(dish?.base === base) + Number(dish?.flavour === flavour);
  return price ? FRIENDSHIP.handmadeHearts + loved * FRIENDSHIP.lovedHearts : 0;
}

export function costOfFavour(id: ResidentId): Cost {
  return { needs: { [RESIDENTS[id].favour]: 1 } };
}

function unlessAtHome(career: Career, id: ResidentId): Lack | undefined {
  if (!neighbourOf(career, id)) return 'noSuchThing';
  return isAtHome(career, id) ? undefined : 'notAtHome';
}

/** One visit lets the owner in for the rest of the day, while they are home. */
export function unlessInside(career: Career, id: ResidentId): Lack | undefined {
  return unlessAtHome(career, id) ?? (neighbourOf(career, id)?.visitedOn === career.day ? undefined : 'notVisiting');
}

export function lackOfHearts(career: Career, id: ResidentId, needed: number): Lack | undefined {
  const amount = needed - (neighbourOf(career, id)?.hearts ?? 0);
  return amount > 0 ? { lacks: 'hearts', amount } : undefined;
}

function unlessTrusted(career: Career, id: ResidentId): Lack | undefined {
  return unlessInside(career, id) ?? lackOfHearts(career, id, RESIDENTS[id].trust);
}

export function unlessGiftIsDue(career: Career, id: ResidentId): Lack | undefined {
  const giftedOn = neighbourOf(career, id)?.giftedOn;
  const amount = giftedOn ? giftedOn + FRIENDSHIP.daysBetweenGifts - career.day : 0;
  return amount > 0 ? { lacks: 'days', amount } : undefined;
}

export const friendshipRules: Rules<FriendshipAction> = {
  visit: {
    whyNot: (career, { resident }) =>
      unlessAtHome(career, resident) ??
      (unlessInside(career, resident) ? lackOf(career, { energy: FRIENDSHIP.visitEnergy }) : 'visitedToday'),
    apply(career, { resident }) {
      spend(career, 'town', { energy: FRIENDSHIP.visitEnergy });
      const neighbour = neighbourOf(career, resident) as Neighbour;
      answerDoor(career, neighbour);
      if (neighbour.visits % FRIENDSHIP.visitsPerHeart === 0) grant(career, { hearts: 1, from: [resident] });
      amendNeighbour(career, resident, ({ visits }) => ({ visits: visits + 1, visitedOn: career.day }));
      const { visitsAlone } = career.town;
      if (visitsAlone !== null && !career.town.spouse) amend(career, 'town', { visitsAlone: visitsAlone + 1 });
    },
  },
  give: {
    whyNot: (career, { resident, gift }) =>
      career.home.store[gift] && heartsFor(resident, gift)
        ? (unlessInside(career, resident) ?? unlessGiftIsDue(career, resident))
        : 'noSuchThing',
    apply(career, { resident, gift }) {
      spend(career, 'town', { thing: gift });
      grant(career, { hearts: heartsFor(resident, gift), from: [resident] });
      amendNeighbour(career, resident, () => ({ giftedOn: career.day }));
    },
  },
  enterPrivateRoom: {
    whyNot: (career, { resident }) => unlessTrusted(career, resident),
    apply: (career, { resident }) =>
      amendNeighbour(career, resident, ({ story }) => ({ story: story === 'untold' ? 'heard' : story })),
  },
  doFavour: {
    whyNot: (career, { resident }) =>
      neighbourOf(career, resident)?.story === 'heard'
        ? (unlessTrusted(career, resident) ?? lackOf(career, costOfFavour(resident)))
        : 'noSuchThing',
    apply(career, { resident }) {
      spend(career, 'town', costOfFavour(resident));
      grant(career, { hearts: FRIENDSHIP.favourHearts, from: [resident] });
      amendNeighbour(career, resident, () => ({ story: 'seenThrough' }));
    },
  },
};
