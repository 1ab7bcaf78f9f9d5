import type { QuestId } from '../content/quests.ts';
import type { Need } from '../content/things.ts';
import type { Goal } from '../goals/measures.ts';
import type { Career } from './career.ts';
import type { Draft } from './draft.ts';

export type PlainLack =
  | 'closed'
  | 'stillOpen'
  | 'customersInside'
  | 'nobodyWaiting'
  | 'alreadyAsked'
  | 'shelfFull'
  | 'noBoxes'
  | 'noSuchThing'
  | 'nothingHigher'
  | 'alreadyOwned'
  | 'tillsFull'
  | 'noCashier'
  | 'noRoom'
  | 'roomNotBuilt'
  | 'eatenEnough'
  | 'notHungry'
  | 'townComplete'
  | 'notAtHome'
  | 'notVisiting'
  | 'visitedToday'
  | 'married'
  | 'unmarried'
  | 'engaged'
  | 'notEngaged'
  | 'storyUnfinished'
  | 'bedForOne'
  | 'tripPlanned'
  | 'villageUnseen'
  | 'mineBottom'
  | 'notEasy'
  | 'wrongAnswer'
  | 'onceADay'
  | 'nothingToBind'
  | 'oneBoxANight'
  | 'alreadyRead'
  | 'nothingToOrder'
  | 'askersWaiting'
  | 'answered'
  | 'dealGone'
  | 'chooseTitles'
  | 'gardenFull'
  | 'gardenNotFull'
  | 'overtaken'
  | 'bankrupt';

/** Why an action is refused: what it lacks. */
export type Lack =
  | PlainLack
  | {
      readonly lacks: 'money' | 'level' | 'energy' | 'stock' | 'hearts' | 'days' | 'depth' | 'titles' | 'loyalReaders';
      readonly amount: number;
    }
  | { readonly lacks: 'things'; readonly need: Need; readonly amount: number }
  /** A name is too long by so many characters. */
  | { readonly lacks: 'brevity'; readonly amount: number }
  | { readonly lacks: 'quest'; readonly quest: QuestId }
  | { readonly lacks: 'goal'; readonly goal: Goal };

/** A button asks `whyNot` before the tap, and the rules ask it again before `apply`. */
export interface Rule<Action> {
  whyNot(career: Career, action: Action): Lack | undefined;
  apply(career: Draft, action: Action): void;
}

export type Rules<Action extends { readonly type: string }> = {
  readonly [Type in Action['type']]: Rule<Extract<Action, { type: Type }>>;
};

export function lackOfMoney(career: Career, price: number): Lack | undefined {
  return price > career.balance ? { lacks: 'money', amount: price - career.balance } : undefined;
}

export function unlessOpen(career: Career): Lack | undefined {
  return career.today.closed ? 'closed' : undefined;
}
