// The only way that a career gains anything, or loses it to anything but a bill or a customer.

import { clamp } from '../../range.ts';
import { keysOf } from '../../table.ts';
import type { ShelfId } from '../content/goods.ts';
import { HOME } from '../content/home-settings.ts';
import type { ResidentId } from '../content/residents.ts';
import type { TitleId } from '../content/titles.ts';
import { TOWN } from '../content/town-settings.ts';
import { heartLimit, knows } from './books.ts';
import type { Career } from './career.ts';
import type { Draft, Writable } from './draft.ts';
import { amend, draftOf, earn } from './draft.ts';
import type { Happening } from './happening.ts';
import type { Store } from './inventory.ts';
import { adding, thingsIn } from './inventory.ts';
import type { Account } from './ledger.ts';
import type { Shelf } from './shelf.ts';
import { shelfOf } from './shelf.ts';
import { addToBoxes, inShop, takeFromStock } from './stock.ts';

/** What something brings. A negative figure is a loss. */
export interface Reward {
  readonly money?: number;
  /** Into a shelf's boxes. */
  readonly copies?: readonly [ShelfId, number];
  readonly things?: Store;
  readonly titles?: readonly TitleId[];
  readonly loyalReaders?: number;
  readonly energy?: number;
  readonly mood?: number;
  readonly hearts?: number;
  /** Whose hearts. Everyone's, unless given. */
  readonly from?: readonly ResidentId[];
}

export type ByResident = { readonly [Id in ResidentId]?: number };

/** What was really given, after every limit. Whatever came to nothing is left out. */
export interface Gains extends Omit<Reward, 'hearts' | 'from'> {
  readonly hearts?: ByResident;
  /** Held back until a request of theirs is met. */
  readonly heartsKept?: ByResident;
}

function giveCopies(career: Draft, [id, count]: readonly [ShelfId, number]): number {
  const shelf = shelfOf(career, id) as Writable<Shelf>;
  const given = Math.max(count, -inShop(shelf));
  if (given > 0) addToBoxes(shelf, given);
  else takeFromStock(shelf, -given);
  return given;
}

function giveThings(career: Draft, things: Store): Store {
  const given: Writable<Store> = {};
  let { store } = career.home;
  for (const thing of thingsIn(things)) {
    const count = Math.max(things[thing] ?? 0, -(store[thing] ?? 0));
    store = adding(store, thing, count);
    if (count) given[thing] = count;
  }
  amend(career, 'home', { store });
  return given;
}

function giveTitles(career: Draft, titles: readonly TitleId[]): TitleId[] {
  const found = titles.filter((title) => !knows(career, title));
  if (found.length) amend(career, 'books', { known: [...career.books.known, ...found] });
  for (const title of found) career.happened.push({ kind: 'foundTitle', title });
  return found;
}

function giveReaders(career: Draft, readers: number): number {
  const given = Math.max(readers, -career.books.loyalReaders);
  amend(career, 'books', { loyalReaders: career.books.loyalReaders + given });
  return given;
}

/** What is already past a limit, as after tuning, is not taken away by a gain. */
function giveToOwner(career: Draft, meter: 'energy' | 'mood', by: number): number {
  const before = career.home[meter];
  const after = clamp(before + by, { min: HOME[meter].min, max: Math.max(before, HOME[meter].max) });
  amend(career, 'home', { [meter]: after });
  return after - before;
}

function giveHearts(career: Draft, count: number, from: readonly ResidentId[] | undefined): Gains {
  const hearts: Writable<ByResident> = {};
  const heartsKept: Writable<ByResident> = {};
  const neighbours = career.town.neighbours.map((before) => {
    if (from && !from.includes(before.id)) return before;
    const won = clamp(before.hearts + before.heartsKept + count, {
      min: 0,
      max: Math.max(before.hearts, TOWN.hearts.max),
    });
    const shown = Math.min(won, Math.max(before.hearts, heartLimit(career, before.id)));
    if (shown !== before.hearts) hearts[before.id] = shown - before.hearts;
    if (won - shown > before.heartsKept) heartsKept[before.id] = won - shown - before.heartsKept;
    return { ...before, hearts: shown, heartsKept: won - shown };
  });
  amend(career, 'town', { neighbours });
  return { hearts, heartsKept };
}

function isSomething(value: number | object | undefined): boolean {
  return typeof value === 'object' ? Object.keys(value).length > 0 : !!value;
}

/** As `grant`, but it leaves the telling to its caller. */
export function give(career: Draft, reward: Reward, account: Account): Gains {
  const { money, copies, things, titles, loyalReaders, energy, mood, hearts, from } = reward;
  if (money) earn(career, account, money);
  const copiesGiven = copies && giveCopies(career, copies);
  const all: Gains = {
    money,
    copies: copies && copiesGiven ? [copies[0], copiesGiven] : undefined,
    things: things && giveThings(career, things),
    titles: titles && giveTitles(career, titles),
    loyalReaders: loyalReaders && giveReaders(career, loyalReaders),
    energy: energy && giveToOwner(career, 'energy', energy),
    mood: mood && giveToOwner(career, 'mood', mood),
    ...(hearts ? giveHearts(career, hearts, from) : {}),
  };
  return Object.assign(
    {},
    ...keysOf<keyof Gains>(all as Required<Gains>).map((kind) => isSomething(all[kind]) && { [kind]: all[kind] }),
  );
}

/** Gives a reward, and reports what came of it. Every "you gained" on screen is worded from such a report. */
export function grant(career: Draft, reward: Reward, account: Account = 'town'): Gains {
  const gains = give(career, reward, account);
  if (isSomething(gains)) career.happened.push({ kind: 'gained', gains });
  return gains;
}

/** For a promise on screen: what granting this now would report. */
export function wouldGain(career: Career, reward: Reward): Gains {
  return grant(draftOf(career), reward);
}

/** All that one action granted, in order. */
export function gainsIn(happened: readonly Happening[]): Gains[] {
  return happened.flatMap((one) => (one.kind === 'gained' ? [one.gains] : []));
}
