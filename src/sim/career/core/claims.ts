// Who is waiting for what. Every mark, and the one question before something reserved is used, come from here.
import { sum } from '../../table.ts';
import type { ShelfId } from '../content/goods.ts';
import { QUESTS, type QuestId } from '../content/quests.ts';
import { RECIPES, type RecipeId } from '../content/recipes.ts';
import { RESIDENTS, type ResidentId } from '../content/residents.ts';
import { about, type Need, type Needs, type Thing } from '../content/things.ts';
import type { Career } from './career.ts';
import { countOf, listed, type Store, thingsIn } from './inventory.ts';
import { openQuests } from './quest-log.ts';
import { inShop } from './stock.ts';

export type Claim = { readonly count: number } & (
  | { readonly by: 'quest'; readonly quest: QuestId }
  | { readonly by: 'favour' | 'order'; readonly resident: ResidentId }
  | { readonly by: 'owner' }
  | { readonly by: 'readingEvening' }
);

const total = (claims: readonly Claim[]): number => sum(claims, ({ count }) => count);

/** What is asked for, and the ingredients of as much of it as has still to be made. */
function withIngredients(store: Store, asked: Needs = {}): Needs {
  const all: { [N in Need]?: number } = {};
  function add(need: Need, count: number): void {
    const spare = Math.max(0, countOf(store, need) - (all[need] ?? 0));
    all[need] = (all[need] ?? 0) + count;
    if (count <= spare || !(need in RECIPES)) return;
    const { needs = {}, makes = 1 } = RECIPES[need as RecipeId];
    for (const [part, each] of listed(needs)) add(part, each * Math.ceil((count - spare) / makes));
  }
  for (const [need, count] of listed(asked)) add(need, count);
  return all;
}

/** Of the open quests, and of the favours that have been asked. */
export function claimsOnNeed(career: Career, need: Need): Claim[] {
  const countIn = (asked?: Needs): number => withIngredients(career.home.store, asked)[need] ?? 0;
  const quests = openQuests(career).map(
    (quest): Claim => ({ by: 'quest', quest, count: countIn(QUESTS[quest].needs) }),
  );
  const favours = career.town.neighbours
    .filter(({ story }) => story === 'heard')
    .map(({ id }): Claim => ({ by: 'favour', resident: id, count: countIn({ [RESIDENTS[id].favour]: 1 }) }));
  return [...quests, ...favours].filter(({ count }) => count);
}

function snackClaim({ books }: Career, thing: Thing): Claim[] {
  return books.programme.snack === thing ? [{ by: 'readingEvening', count: 1 }] : [];
}

function ownersClaim({ home }: Career, thing: Thing): Claim[] {
  const count = home.store[thing];
  return count && home.kept.includes(thing) ? [{ by: 'owner', count }] : [];
}

export function claimsOnThing(career: Career, thing: Thing): Claim[] {
  return [...claimsOnNeed(career, about(thing).meets), ...snackClaim(career, thing), ...ownersClaim(career, thing)];
}

export function claimsOnShelf({ town }: Career, shelf: ShelfId): Claim[] {
  return town.neighbours
    .filter(({ ordered, orderedFrom }) => ordered && orderedFrom === shelf)
    .map(({ id, ordered }) => ({ by: 'order', resident: id, count: ordered }));
}

/** None is left over, once those who wait for it have had theirs. */
export function isSpokenFor(career: Career, thing: Thing): boolean {
  const { meets } = about(thing);
  const { store } = career.home;
  const isLastSnack = store[thing] === 1 && career.books.programme.snack === thing;
  return isLastSnack || countOf(store, meets) <= total(claimsOnNeed(career, meets));
}

export type Breach = { readonly claims: readonly Claim[] } & ({ readonly thing: Thing } | { readonly shelf: ShelfId });

/**
 * What a change has used, of all that was reserved. Whatever goes to someone who was waiting for it is never a breach,
 * whoever else wants the same, and what the owner kept is not used by being put in the chest.
 */
export function breaches(before: Career, after: Career): Breach[] {
  const owned = ({ home }: Career, thing: Thing): number => (home.store[thing] ?? 0) + (home.chest.things[thing] ?? 0);
  const unmet = (claims: Claim[], held: number): Claim[] => (held < total(claims) ? claims : []);
  const isHandedIn = (claimsIn: (career: Career) => Claim[]): boolean =>
    total(claimsIn(after)) < total(claimsIn(before));
  const things = thingsIn(before.home.store)
    .filter((thing) => (after.home.store[thing] ?? 0) < (before.home.store[thing] ?? 0))
    .filter(
      (thing) => !isHandedIn((career) => [...claimsOnNeed(career, about(thing).meets), ...snackClaim(career, thing)]),
    )
    .map((thing) => {
      const { meets } = about(thing);
      const claims = [
        ...unmet(claimsOnNeed(after, meets), countOf(after.home.store, meets)),
        ...unmet(snackClaim(after, thing), after.home.store[thing] ?? 0),
        ...(owned(after, thing) < owned(before, thing) ? ownersClaim(before, thing) : []),
      ];
      return { thing, claims };
    });
  const shelves = before.shelves.flatMap((shelf, index) => {
    const held = inShop(after.shelves[index] ?? shelf);
    const isTaken = held < inShop(shelf) && !isHandedIn((career) => claimsOnShelf(career, shelf.id));
    return isTaken ? [{ shelf: shelf.id, claims: unmet(claimsOnShelf(after, shelf.id), held) }] : [];
  });
  return [...things, ...shelves].filter(({ claims }) => claims.length);
}
