import { askOf } from '../content/asks.ts';
import type { ShelfId } from '../content/goods.ts';
import type { ResidentId } from '../content/residents.ts';
import type { SuitorId } from '../content/scenes/neighbours.ts';
import type { TitleId } from '../content/titles.ts';
import type { Career } from './career.ts';
import { amend, type Draft } from './draft.ts';

export const STORY_STAGES = ['untold', 'heard', 'seenThrough'] as const;

export interface Neighbour {
  readonly id: ResidentId;
  readonly hearts: number;
  /** Won past their limit, and given once a request of theirs has raised it. */
  readonly heartsKept: number;
  readonly visits: number;
  /** Days; 0 for never. */
  readonly visitedOn: number;
  readonly giftedOn: number;
  readonly story: (typeof STORY_STAGES)[number];
  /** How many they have ordered, if any, and from which shelf. */
  readonly ordered: number;
  readonly orderedFrom: ShelfId;
}

export const TOPICS = ['festival', 'birthday', 'hello', 'heard', 'seenThrough', 'book', 'chat'] as const;
export type Topic = (typeof TOPICS)[number];

/** What a resident has to tell at their door, and what they have told already. */
export interface Door {
  /** Of the latest visit. */
  readonly topic: Topic;
  /** Visits on which there was no news. */
  readonly chats: number;
  /** The last that they took home. */
  readonly book: TitleId | null;
  readonly bookTold: TitleId | null;
  /** A day; 0 for never. */
  readonly bookToldOn: number;
  readonly storyTold: Neighbour['story'];
}

const NEW_DOOR: Door = { topic: 'chat', chats: 0, book: null, bookTold: null, bookToldOn: 0, storyTold: 'untold' };

/** What a couple are waiting for, in order. */
export const COURTSHIP_STEPS = ['lamaran', 'papers', 'wedding'] as const;

export interface Courtship {
  readonly resident: SuitorId;
  readonly awaits: (typeof COURTSHIP_STEPS)[number];
}

export interface Town {
  readonly houses: number;
  /** In the order of their houses. */
  readonly neighbours: readonly Neighbour[];
  readonly doors: { readonly [Id in ResidentId]?: Door };
  /** From an accepted proposal until the wedding is over. */
  readonly courtship: Courtship | null;
  readonly spouse: ResidentId | null;
  /** Visits paid since the first divorce; null before it. */
  readonly visitsAlone: number | null;
  /** The last day on which a birthday was remembered. */
  readonly greetedOn: number;
}

export const EMPTY_TOWN: Town = {
  houses: 0,
  neighbours: [],
  doors: {},
  courtship: null,
  spouse: null,
  visitsAlone: null,
  greetedOn: 0,
};

export function neighbourOf({ town }: Career, id: ResidentId): Neighbour | undefined {
  return town.neighbours.find((neighbour) => neighbour.id === id);
}

export function amendNeighbour(career: Draft, id: ResidentId, change: (now: Neighbour) => Partial<Neighbour>): void {
  const neighbours = career.town.neighbours.map((one) => (one.id === id ? { ...one, ...change(one) } : one));
  amend(career, 'town', { neighbours });
}

export function doorOf({ town }: Career, id: ResidentId): Door {
  return town.doors[id] ?? NEW_DOOR;
}

export function amendDoor(career: Draft, id: ResidentId, change: Partial<Door>): void {
  amend(career, 'town', { doors: { ...career.town.doors, [id]: { ...doorOf(career, id), ...change } } });
}

/** A resident will speak of it at their door. A stranger has none. */
export function takeHome(career: Draft, reader: ResidentId | null, book: TitleId): void {
  if (reader) amendDoor(career, reader, { book });
}

export function isAsking({ today }: Career, id: ResidentId): boolean {
  return today.askers.some((ask) => askOf(ask).resident === id);
}

/** As a customer, or waiting for advice. */
export function isInShop(career: Career, id: ResidentId): boolean {
  return isAsking(career, id) || career.today.customers.some(({ resident }) => resident === id);
}

/** A spouse minds a till, except while asking for a book like anyone else. */
export function spouseAtTill(career: Career): ResidentId | null {
  const { spouse } = career.town;
  return spouse && !isAsking(career, spouse) ? spouse : null;
}
