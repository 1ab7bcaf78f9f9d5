import type { AskId } from '../content/asks.ts';
import type { EventId } from '../content/events.ts';
import type { ShelfId } from '../content/goods.ts';
import type { ResidentId } from '../content/residents.ts';
import { DAY_MINUTES } from '../content/settings.ts';
import type { TitleId } from '../content/titles.ts';
import type { Match } from './books.ts';
import type { Growth } from './growth.ts';
import { eventOn } from './weather.ts';

export const PHASES = ['entering', 'shopping', 'paying', 'leaving'] as const;
export const VERDICTS = ['served', 'dear', 'noStock', 'impatient'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The owner's till. Those of any helpers follow it. */
export const OWNERS_TILL = 0;

export interface Picked {
  readonly shelf: ShelfId;
  /** As they were when it was picked: a later change of price is not this customer's. */
  readonly price: number;
  /** As it felt to them. */
  readonly markup: number;
}

export interface Customer {
  /** The minute of their arrival, which no two share. */
  readonly id: number;
  readonly resident: ResidentId | null;
  readonly phase: (typeof PHASES)[number];
  /** When this phase ends; in the queue, when it began. */
  readonly until: number;
  readonly patience: number;
  readonly shelf: ShelfId;
  readonly basket: readonly Picked[];
  readonly metEmptyShelf: boolean;
  /** Minutes spent in the queue, known once their turn has come. */
  readonly queued: number;
  readonly till: number | null;
  readonly verdict: Verdict | null;
}

export type Task =
  | { readonly kind: 'fill'; readonly shelf: ShelfId }
  | { readonly kind: 'serve'; readonly customer: number }
  | { readonly kind: 'advise' };

export type Tally = Readonly<Record<Verdict | 'stockOuts' | 'shutOut' | 'satisfaction', number>>;

/** What the tills have sold from one shelf at one price, while the table did so much for it. */
export interface TillLine {
  readonly shelf: ShelfId;
  readonly price: number;
  readonly lift: number;
  readonly copies: number;
}

/** How far the talk with a waiting reader has come. */
export interface Talk {
  /** The one that they have been asked, of three. */
  readonly question: number | null;
  /** A few titles, of which one fits. Empty until the choice has been narrowed. */
  readonly shortlist: readonly TitleId[];
  /** "Saya carikan" gives it up. */
  readonly tips: boolean;
}

export interface Today {
  readonly event: EventId;
  /** Ticks since opening. It runs on after the clock has stopped. */
  readonly minute: number;
  readonly closed: boolean;
  readonly doorHeld: boolean;
  readonly customers: readonly Customer[];
  readonly task: Task | null;
  readonly taskEnds: number;
  readonly waitingTasks: readonly Task[];
  readonly lastDelivery: number | null;
  readonly tally: Tally;
  readonly tillRoll: readonly TillLine[];
  /** The most cashiers who have worked at once today: each is owed a day's wage. */
  readonly cashiersOwed: number;
  readonly campaign: number;
  /** The residents who have been in today. */
  readonly regulars: readonly ResidentId[];
  /** All that has been asked today, and those who are still waiting for advice. */
  readonly asked: readonly AskId[];
  readonly askers: readonly AskId[];
  readonly talks: { readonly [Id in AskId]?: Talk };
  /** The table's title that a browsing customer last bought. */
  readonly fromTable: { readonly title: TitleId; readonly minute: number } | null;
  readonly advice: Readonly<Record<Match | 'promised', number>>;
}

/** Nothing of one day's floor is carried into the next. */
export function newDay(seed: number, day: number, growth: Growth): Today {
  return {
    event: eventOn(seed, day),
    minute: 0,
    closed: false,
    doorHeld: false,
    customers: [],
    task: null,
    taskEnds: 0,
    waitingTasks: [],
    lastDelivery: null,
    tally: { served: 0, dear: 0, noStock: 0, impatient: 0, stockOuts: 0, shutOut: 0, satisfaction: 0 },
    tillRoll: [],
    cashiersOwed: growth.cashiers,
    campaign: growth.campaign,
    regulars: [],
    asked: [],
    askers: [],
    talks: {},
    fromTable: null,
    advice: { fit: 0, near: 0, miss: 0, promised: 0 },
  };
}

/** Minutes since opening, as the clock shows them. */
export function clockMinute(today: Today): number {
  return Math.min(today.minute, DAY_MINUTES);
}

export function isQueuing(customer: Customer): boolean {
  return customer.phase === 'paying' && customer.till === null;
}

/** First in line first. */
export function queueOf<C extends Customer>(today: { readonly customers: readonly C[] }): C[] {
  return today.customers.filter(isQueuing).sort((a, b) => a.until - b.until || a.id - b.id);
}

/** From 1 on arrival down to 0. */
export function patienceLeft(customer: Customer, minute: number): number {
  return Math.max(0, 1 - (minute - customer.id) / customer.patience);
}
