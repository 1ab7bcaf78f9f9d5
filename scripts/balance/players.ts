import { DAY_MINUTES, HOUR, SETTINGS } from '../../src/sim/career/content/settings.ts';
import type { ByShelf } from '../../src/sim/career/content/weeks.ts';
import { weekdayOf } from '../../src/sim/career/core/calendar.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { start } from '../../src/sim/career/step.ts';
import { advise, collect } from './advising.ts';
import { joinInTheYear, tradeByTheCalendar } from './calendar-reading.ts';
import { pursueEverything, pursueTitles } from './completing.ts';
import { followLeads, hurryThroughTheDay } from './following.ts';
import { type Hand, handOn, type Watcher } from './hand.ts';
import { advertise, invest, PURCHASES, type Purchase } from './investing.ts';
import { pursueQuests } from './questing.ts';
import { declineTheDefaults, fixTheCounts, sparingly, tirelessly, watchfully } from './shopkeeping.ts';

export interface Player {
  /** Whether they order, fill and serve at all. */
  readonly works: boolean;
  readonly markup: number;
  /** Where a shelf's differs. */
  readonly markups?: ByShelf;
  /** They fix each shelf's count, and renew it each week. */
  readonly standingOrders?: true;
  /** They set prices and the table by the calendar, and take up offers and bulk orders. */
  readonly readsCalendar?: true;
  /** Minutes between two looks at the shop. */
  readonly looksEvery: number;
  /** Hours that they stay open after the clock has stopped. */
  readonly lingers: number;
  /** The kinds of purchase that they consider. */
  readonly buys: readonly Purchase[];
  /** The share of requests that they answer rightly. Without it, they ignore requests. */
  readonly advises?: number;
  /** The most taps a day that they spend on ordering, filling, serving and closing. Without it, they use no shortcut. */
  readonly routineTaps?: number;
  /** They leave the till and the ordering to the shop, but watch the day, and tap a shelf that runs low. */
  readonly watches?: true;
  /** They leave the day to "Percepat". */
  readonly hurries?: true;
  /** What they do at home and in town, each morning and evening. */
  readonly errands?: (hand: Hand) => void;
}

export const CAREFUL: Player = {
  works: true,
  markup: SETTINGS.markup.start,
  looksEvery: 3,
  lingers: 0,
  buys: PURCHASES,
};
export const IDLE: Player = { ...CAREFUL, works: false, looksEvery: HOUR, buys: [] };
export const SELDOM_TAPS: Player = { ...CAREFUL, looksEvery: HOUR };
export const LAZY: Player = { ...CAREFUL, buys: [], hurries: true };

export const ADVISER: Player = { ...CAREFUL, advises: 0.85, errands: collect };
export const KEEPS_NINE: Player = { ...CAREFUL, advises: 0.85 };
export const TIRELESS: Player = { ...ADVISER, routineTaps: Infinity };
export const SPARING: Player = { ...ADVISER, looksEvery: 15, routineTaps: 20 };
export const HURRIED: Player = { ...ADVISER, hurries: true };
export const WATCHFUL: Player = { ...ADVISER, watches: true };

export const QUESTING: Player = {
  ...ADVISER,
  errands(hand) {
    collect(hand);
    pursueQuests(hand);
  },
};
export const NEVER_ADVISES: Player = {
  ...CAREFUL,
  errands(hand) {
    joinInTheYear(hand);
    pursueTitles(hand);
  },
};
export const KEEN: Player = { ...ADVISER, ...NEVER_ADVISES };
export const FOLLOWER: Player = { ...ADVISER, buys: [], hurries: true, errands: followLeads };
export const COMPLETIONIST: Player = { ...ADVISER, errands: pursueEverything };

export interface Life {
  readonly career: Career;
  readonly bankrupt: boolean;
  /** How things stood at the end of each day. */
  readonly evenings: readonly Career[];
}

function shopkeepingOf(hand: Hand, { watches, routineTaps }: Player): () => void {
  if (watches) return watchfully(hand);
  return routineTaps ? sparingly(hand, routineTaps) : tirelessly(hand);
}

/** From the morning to the report. */
export function playDay(hand: Hand, player: Player): void {
  if (!player.hurries && !player.watches && !player.routineTaps && !player.standingOrders) declineTheDefaults(hand);
  for (const { id, markup } of hand.career.shelves) {
    const usual = player.markups?.[id] ?? player.markup;
    if (markup !== usual) hand.try({ type: 'setMarkup', shelf: id, markup: usual });
  }
  if (player.readsCalendar) tradeByTheCalendar(hand, player.markup);
  if (player.standingOrders && weekdayOf(hand.career.day) === 1) fixTheCounts(hand);
  if (player.buys.includes('marketing')) advertise(hand);
  player.errands?.(hand);
  if (player.hurries) hurryThroughTheDay(hand, player.advises);
  const keepShop = shopkeepingOf(hand, player);
  while (!hand.career.today.closed) {
    const { minute, doorHeld } = hand.career.today;
    if (player.advises) advise(hand, player.advises);
    if (player.works) keepShop();
    if (minute >= DAY_MINUTES + player.lingers * HOUR && !doorHeld) hand.try({ type: 'holdDoor', held: true });
    if (!(hand.career.today.doorHeld && hand.try({ type: 'close' })))
      hand.try({ type: 'tick', minutes: player.looksEvery });
  }
}

/** Plays a career a day at a time, for as long as it is asked to and is not bankrupt. */
export function* eveningsOf(player: Player, seed: number, watch?: Watcher): Generator<Career, void> {
  const hand = handOn(start(seed).career, watch);
  hand.try({ type: 'putAwayGreeting' });
  do {
    playDay(hand, player);
    yield hand.career;
    invest(hand, player.buys, player.looksEvery);
    player.errands?.(hand);
  } while (hand.try({ type: 'sleep' }));
}

/** The first `days` of these evenings, or those up to the one on which `isDone`. */
export function lifeOf(all: Iterable<Career>, days: number, isDone?: (evening: Career) => boolean): Life {
  const evenings: Career[] = [];
  for (const evening of all) {
    evenings.push(evening);
    if (evenings.length === days || isDone?.(evening)) break;
  }
  const career = evenings.at(-1) as Career;
  return { career, bankrupt: career.balance < 0, evenings };
}

/** Plays a career until the evening of its last day, or until it is bankrupt. */
export function live(player: Player, seed: number, days: number, watch?: Watcher): Life {
  return lifeOf(eveningsOf(player, seed, watch), days);
}
