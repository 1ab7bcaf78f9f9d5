// Who is waiting for what. Every mark, and the one question before something reserved is used, come from here.
import { sum } from '../../table.ts';
import type { ShelfId } from '../content/goods.ts';
import { QUESTS, type QuestId } from '../content/quests.ts';
import { RESIDENTS, type ResidentId } from '../content/residents.ts';
import { about, type Need, type Thing } from '../content/things.ts';
import type { Career } from './career.ts';
import { countOf, thingsIn } from './inventory.ts';
import { openQuests } from './quest-log.ts';
import { inShop } from './stock.ts';

export type Claim = { readonly count: number } & (
  | { readonly by: 'quest'; readonly quest: QuestId }
  | { readonly by: 'favour' | 'order'; readonly resident: ResidentId }
  | { readonly by: 'owner' }
);

const total = (claims: readonly Claim[]): number => sum(claims, ({ count }) => count);

/** Of the open quests, and of the favours that have been asked. */
export function claimsOnNeed(career: Career, need: Need): Claim[] {
  const quests = openQuests(career).map(
    (quest): Claim => ({ by: 'quest', quest, count: QUESTS[quest].needs?.[need] ?? 0 }),
  );
  const favours = career.town.neighbours
    .filter(({ id, story }) => story === 'heard' && RESIDENTS[id].favour === need)
    .map(({ id }): Claim => ({ by: 'favour', resident: id, count: 1 }));
  return [...quests.filter(({ count }) => count), ...favours];
}

function ownersClaim({ home }: Career, thing: Thing): Claim[] {
  const count = home.store[thing];
  return count && home.kept.includes(thing) ? [{ by: 'owner', count }] : [];
}

export function claimsOnThing(career: Career, thing: Thing): Claim[] {
  return [...claimsOnNeed(career, about(thing).meets), ...ownersClaim(career, thing)];
}

export function claimsOnShelf({ town }: Career, shelf: ShelfId): Claim[] {
  return town.neighbours
    .filter(({ ordered, orderedFrom }) => ordered && orderedFrom === shelf)
    .map(({ id, ordered }) => ({ by: 'order', resident: id, count: ordered }));
}

/** None is left over, once those who wait for it have had theirs. */
export function isSpokenFor(career: Career, thing: Thing): boolean {
  const { meets } = about(thing);
  return countOf(career.home.store, meets) <= total(claimsOnNeed(career, meets));
}

export type Breach = { readonly claims: readonly Claim[] } & ({ readonly thing: Thing } | { readonly shelf: ShelfId });

/**
 * What a change has used, of all that was reserved. A claim that the change itself meets has gone by `after`,
 * and what the owner kept is not used by being put in the chest.
 */
export function breaches(before: Career, after: Career): Breach[] {
  const owned = ({ home }: Career, thing: Thing): number => (home.store[thing] ?? 0) + (home.chest.things[thing] ?? 0);
  const unmet = (claims: Claim[], held: number): Claim[] => (held < total(claims) ? claims : []);
  const things = thingsIn(before.home.store)
    .filter((thing) => (after.home.store[thing] ?? 0) < (before.home.store[thing] ?? 0))
    .map((thing) => {
      const { meets } = about(thing);
      const others = unmet(claimsOnNeed(after, meets), countOf(after.home.store, meets));
      return {
        thing,
        claims: [...others, ...(owned(after, thing) < owned(before, thing) ? ownersClaim(before, thing) : [])],
      };
    });
  const shelves = before.shelves.flatMap((shelf, index) => {
    const held = inShop(after.shelves[index] ?? shelf);
    return held < inShop(shelf) ? [{ shelf: shelf.id, claims: unmet(claimsOnShelf(after, shelf.id), held) }] : [];
  });
  return [...things, ...shelves].filter(({ claims }) => claims.length);
}
