import type { Reward } from '../core/reward.ts';
import type { Goal } from '../goals/measures.ts';
import type { Needs } from './things.ts';

/** In the journal's order. */
export const QUEST_IDS = [
  'aloneAgain',
  'halfShelf',
  'leftBookmark',
  'favourite',
  'firstCraft',
  'firstNeighbour',
  'goodBed',
  'welcomeGift',
  'meetGono',
  'firstLight',
  'morningMarket',
  'firstDish',
  'firstTrip',
  'grove',
  'weekendMarket',
  'confidant',
  'firstInk',
  'bookFair',
  'ana',
  'bottom',
] as const;
export type QuestId = (typeof QUEST_IDS)[number];

/** Each makes room for more residents. */
export const MARKET_QUESTS: readonly QuestId[] = ['morningMarket', 'weekendMarket', 'bookFair'];
export const LAST_QUEST: QuestId = 'favourite';

export type QuestPlace = 'home' | 'bakery' | 'barber' | 'market' | 'gono';

export interface Quest {
  /** Where it is handed in. */
  readonly at: QuestPlace;
  readonly after: readonly (QuestId | 'divorce')[];
  readonly goals: readonly Goal[];
  /** Handed over. */
  readonly needs?: Needs;
  readonly reward: Reward;
}

const reach = (of: Goal['of'], goal: number): Goal => ({ of, goal });

export const QUESTS: Readonly<Record<QuestId, Quest>> = {
  firstCraft: { at: 'home', after: [], goals: [reach('crafted', 1)], reward: { money: 50 } },
  goodBed: { at: 'home', after: ['firstCraft'], goals: [reach('bed', 1)], reward: { mood: 10 } },
  firstNeighbour: {
    at: 'market',
    after: ['firstCraft'],
    goals: [reach('level', 3), reach('residents', 1)],
    reward: { money: 200 },
  },
  welcomeGift: { at: 'bakery', after: ['firstNeighbour'], goals: [reach('gifted', 1)], reward: { hearts: 1 } },
  meetGono: { at: 'gono', after: ['firstNeighbour'], goals: [reach('level', 4)], reward: { mood: 10 } },
  firstLight: { at: 'gono', after: ['meetGono'], goals: [reach('lantern', 1)], reward: { mood: 5 } },
  firstDish: { at: 'bakery', after: ['goodBed', 'welcomeGift'], goals: [reach('cooked', 1)], reward: { money: 400 } },
  morningMarket: {
    at: 'market',
    after: ['welcomeGift'],
    goals: [reach('residents', 4)],
    needs: { bookmark: 6, klepon: 1 },
    reward: { money: 600, hearts: 1 },
  },
  firstTrip: { at: 'gono', after: ['meetGono'], goals: [reach('villages', 1)], reward: { money: 300 } },
  grove: { at: 'gono', after: ['firstLight'], goals: [reach('depth', 15)], reward: { money: 500 } },
  weekendMarket: {
    at: 'market',
    after: ['morningMarket', 'firstDish', 'firstTrip'],
    goals: [reach('residents', 8)],
    needs: { dish: 8, mendedBook: 2, lapis: 1 },
    reward: { money: 2000, hearts: 1 },
  },
  confidant: { at: 'barber', after: ['morningMarket'], goals: [reach('stories', 1)], reward: { mood: 15 } },
  firstInk: { at: 'home', after: ['firstDish', 'grove'], goals: [reach('brewed', 1)], reward: { money: 800 } },
  bookFair: {
    at: 'market',
    after: ['weekendMarket', 'firstInk'],
    goals: [reach('residents', 10)],
    needs: { gildedEdition: 1, journal: 2, tumpeng: 1 },
    reward: { money: 6000, hearts: 1 },
  },
  ana: { at: 'gono', after: ['grove'], goals: [reach('depth', 90)], reward: { mood: 25, hearts: 1 } },
  bottom: { at: 'gono', after: ['ana'], goals: [reach('depth', 100)], reward: { money: 5000 } },
  aloneAgain: { at: 'bakery', after: ['divorce'], goals: [reach('visitsAlone', 5)], reward: { mood: 30 } },
  halfShelf: {
    at: 'home',
    after: ['divorce', 'aloneAgain'],
    goals: [],
    needs: { mendedBook: 1 },
    reward: { mood: 20 },
  },
  leftBookmark: {
    at: 'barber',
    after: ['divorce', 'halfShelf'],
    goals: [],
    needs: { bookmark: 1 },
    reward: { mood: 30, hearts: 1 },
  },
  favourite: {
    at: 'market',
    after: ['bookFair'],
    goals: [reach('cards', 40), reach('rating', 4.5), reach('sections', 2), reach('residents', 12)],
    reward: { mood: 50, hearts: 1 },
  },
};

export const JOURNAL_LINES = 3;
