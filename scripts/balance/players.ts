import { DAY_MINUTES, HOUR, SETTINGS } from '../../src/sim/career/content/settings.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { start } from '../../src/sim/career/step.ts';
import { pursueEverything } from './completing.ts';
import { type Hand, handOn, type Watcher } from './hand.ts';
import { advertise, invest, PURCHASES, type Purchase } from './investing.ts';
import { pursueQuests } from './questing.ts';
import { attend, reorder } from './shopkeeping.ts';

export interface Player {
  /** Whether they order, fill and serve at all. */
  readonly works: boolean;
  readonly markup: number;
  /** Minutes between two looks at the shop. */
  readonly looksEvery: number;
  /** Hours that they stay open after the clock has stopped. */
  readonly lingers: number;
  /** The kinds of purchase that they consider. */
  readonly buys: readonly Purchase[];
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

export const QUESTING: Player = { ...CAREFUL, errands: pursueQuests };
export const COMPLETIONIST: Player = { ...CAREFUL, errands: pursueEverything };

export interface Life {
  readonly career: Career;
  readonly bankrupt: boolean;
  /** How things stood at the end of each day. */
  readonly evenings: readonly Career[];
}

/** From the morning to the report. */
export function playDay(hand: Hand, player: Player): void {
  for (const { id, markup } of hand.career.shelves) {
    if (markup !== player.markup) hand.try({ type: 'setMarkup', shelf: id, markup: player.markup });
  }
  if (player.buys.includes('marketing')) advertise(hand);
  player.errands?.(hand);
  let nextOrder = 0;
  while (!hand.career.today.closed) {
    const { minute, doorHeld } = hand.career.today;
    if (player.works && minute >= nextOrder) {
      reorder(hand);
      nextOrder += HOUR;
    }
    if (player.works) attend(hand);
    if (minute >= DAY_MINUTES + player.lingers * HOUR && !doorHeld) hand.try({ type: 'holdDoor', held: true });
    if (!(hand.career.today.doorHeld && hand.try({ type: 'close' })))
      hand.try({ type: 'tick', minutes: player.looksEvery });
  }
}

/** Plays a career until the evening of its last day, or until it is bankrupt. */
export function live(player: Player, seed: number, days: number, watch?: Watcher): Life {
  const hand = handOn(start(seed).career, watch);
  const evenings: Career[] = [];
  do {
    playDay(hand, player);
    evenings.push(hand.career);
    if (evenings.length === days) break;
    invest(hand, player.buys, player.looksEvery);
    player.errands?.(hand);
  } while (hand.try({ type: 'sleep' }));
  return { career: hand.career, bankrupt: hand.career.balance < 0, evenings };
}
