import { keysOf } from '../../table.ts';
import type { Cost } from '../core/cost.ts';
import type { Reward } from '../core/reward.ts';
import type { Sway, WeekId } from './weeks.ts';

/** What a piece of news brings. Its sway lasts for that day. Money and copies grow with the weeks. */
export interface Upshot extends Sway, Reward {
  /** A title that would otherwise come in a box. */
  readonly title?: true;
}

export interface Sequel extends Upshot {
  readonly days: number;
}

export interface Headline {
  /** Left out where any week will do. */
  readonly week?: WeekId;
  /** It waits for the second year. */
  readonly later?: true;
  readonly mishap?: true;
  readonly opening?: Upshot;
  /** With this, it asks for a choice. Saying no, or nothing, is free. */
  readonly cost?: Cost;
  readonly yes?: Upshot;
  readonly afterYes?: Sequel;
  readonly afterNo?: Sequel;
}

/** Saves hold these ids, so none may be renamed or removed. Each week has two of its own, and a third for later years. */
const TABLE = {
  bookCovers: { week: 'school', opening: { wanted: { kids: 1.3 } } },
  shortOfOneBook: { week: 'school', cost: { copies: ['kids', 1] }, afterYes: { days: 2, loyalReaders: 2 } },
  newLibrarian: { week: 'school', later: true, cost: { energy: 20 }, afterYes: { days: 3, title: true, money: 60 } },

  greasyPole: {
    week: 'independence',
    cost: { copies: ['kids', 2] },
    afterYes: { days: 2, visitors: 1.15, loyalReaders: 2 },
  },
  veteran: { week: 'independence', opening: { pays: { novel: 10 }, mood: 5 } },
  gateContest: {
    week: 'independence',
    later: true,
    cost: { price: 60, energy: 15 },
    afterYes: { days: 2, hearts: 1, visitors: 1.15 },
  },

  strandedBus: { week: 'holidays', opening: { visitors: 1.3, wanted: { bread: 1.3 } } },
  dryWell: { week: 'holidays', cost: { price: 80 }, yes: { hearts: 1 }, afterYes: { days: 3, loyalReaders: 3 } },
  kiteOnRoof: { week: 'holidays', later: true, opening: { wanted: { kids: 1.3 }, mood: 8 } },

  pantunDuel: {
    week: 'language',
    cost: { energy: 15 },
    yes: { visitors: 1.2 },
    afterYes: { days: 1, loyalReaders: 2 },
  },
  misspeltSign: { week: 'language', opening: { visitors: 1.15 } },
  lastSpeaker: {
    week: 'language',
    later: true,
    cost: { price: 120 },
    afterYes: { days: 4, title: true, loyalReaders: 3 },
  },

  looseTiles: {
    week: 'rains',
    cost: { price: 50 },
    afterYes: { days: 2, mood: 8 },
    afterNo: { days: 2, copies: ['novel', -3] },
  },
  blackout: { week: 'rains', opening: { pays: { gadgets: 30 }, wanted: { gadgets: 1.5 } } },
  floodedLibrary: {
    week: 'rains',
    later: true,
    cost: { copies: ['kids', 3] },
    afterYes: { days: 4, loyalReaders: 5, hearts: 1 },
  },

  leftoverBudget: { week: 'yearEnd', opening: { wanted: { business: 1.3 }, pays: { business: 10 } } },
  shopCalendar: { week: 'yearEnd', cost: { price: 70 }, afterYes: { days: 3, visitors: 1.2, loyalReaders: 2 } },
  giftExchange: { week: 'yearEnd', later: true, opening: { wanted: { novel: 1.4 }, pays: { novel: 25 } } },

  takjil: {
    week: 'ramadan',
    cost: { price: 60, energy: 10 },
    yes: { hearts: 1, mood: 10 },
    afterYes: { days: 2, loyalReaders: 2 },
  },
  sahurPatrol: { week: 'ramadan', opening: { wanted: { kids: 1.3 }, mood: 5 } },
  nightBus: { week: 'ramadan', later: true, cost: { copies: ['novel', 2] }, afterYes: { days: 3, loyalReaders: 4 } },

  envelopes: { week: 'lebaran', opening: { wanted: { kids: 1.3 }, pays: { kids: 10 } } },
  biscuitTin: { week: 'lebaran', opening: { title: true, mood: 10 } },
  homecomer: { week: 'lebaran', later: true, opening: { money: 80, loyalReaders: 2 } },

  goat: { mishap: true, opening: { copies: ['business', -1], visitors: 1.1 } },
  roadWorks: { mishap: true, opening: { visitors: 0.85 } },
  weddingTent: { mishap: true, opening: { visitors: 0.85, mood: 8 } },
  burstPipe: { mishap: true, opening: { money: -40 } },
  termites: { cost: { price: 40 }, afterYes: { days: 3, mood: 5 }, afterNo: { days: 3, copies: ['business', -2] } },
  overdueBook: { opening: { title: true } },
  radioSerial: { opening: { wanted: { novel: 1.4 }, pays: { novel: 15 } } },
  coffeeHarvest: { opening: { pays: { novel: 10, business: 10, kids: 10, gadgets: 10 } } },
  seminar: { opening: { wanted: { business: 1.5 }, pays: { business: 15 } } },
  wrongParcel: { cost: { energy: 15 }, afterYes: { days: 3, copies: ['novel', 3] } },
  shyPoet: { cost: { price: 50 }, afterYes: { days: 5, money: 110, loyalReaders: 1 } },
  filmCrew: { cost: { energy: 10 }, yes: { money: 120, visitors: 0.85 }, afterYes: { days: 4, visitors: 1.25 } },
  pirateCopies: {
    cost: { price: 40 },
    yes: { copies: ['novel', 3] },
    afterYes: { days: 2, loyalReaders: -4 },
    afterNo: { days: 3, loyalReaders: 1 },
  },
  standingReader: { cost: { copies: ['novel', 1] }, afterYes: { days: 4, loyalReaders: 3 } },
  scrapDealer: { cost: { price: 90 }, yes: { title: true } },

  noSignal: { later: true, opening: { visitors: 1.25, pays: { novel: 15 } } },
  bigStore: { later: true, mishap: true, opening: { pays: { novel: -15, business: -15, kids: -15 } } },
  proposal: { later: true, cost: { energy: 10 }, afterYes: { days: 4, loyalReaders: 2, mood: 15 } },
  formerErrandBoy: { later: true, opening: { copies: ['kids', 3], mood: 8 } },
} as const satisfies Record<string, Headline>;

export type HeadlineId = keyof typeof TABLE;
export const HEADLINES: Readonly<Record<HeadlineId, Headline>> = TABLE;
export const HEADLINE_IDS: readonly HeadlineId[] = keysOf(HEADLINES);

/** No headline is due on it, so it takes the one that a festival displaces. */
export const SPARE_WEEKDAY = 3;

export const PARTS = ['opening', 'yes', 'no', 'afterYes', 'afterNo'] as const;
export type Part = (typeof PARTS)[number];

/** The parts of one headline that need words. */
export type PartsOf<Id extends HeadlineId> = Extract<keyof (typeof TABLE)[Id], 'cost' | 'afterYes' | 'afterNo'>;
