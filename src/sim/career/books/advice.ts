import { roll } from '../../luck.ts';
import { markUp } from '../../price.ts';
import { type AskId, askOf, STEPS } from '../content/asks.ts';
import { ADVICE, FRIENDS } from '../content/book-settings.ts';
import { SETTINGS } from '../content/settings.ts';
import { type TitleId, titleOf, titlesFrom } from '../content/titles.ts';
import type { Match } from '../core/books.ts';
import { learnTraits, requestsMet } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft, earn } from '../core/draft.ts';
import { tipForTreat } from '../core/home.ts';
import { judge } from '../core/judge.ts';
import { luckOf, wholeIn } from '../core/luck.ts';
import { gainsIn, grant } from '../core/reward.ts';
import type { Lack, Rules } from '../core/rule.ts';
import { sellFromStock } from '../core/sales.ts';
import { priceOf, type Shelf, shelfOf } from '../core/shelf.ts';
import { inShop } from '../core/stock.ts';
import { tradeOf } from '../core/trade.ts';
import { countFit } from '../core/year.ts';
import { giveTask } from '../shop/owner.ts';
import { fitAmong } from './match.ts';
import { addWish, isWished, strikeWish } from './wish-list.ts';

export type AdviceAction =
  | { readonly type: 'recommend'; readonly ask: AskId; readonly title: TitleId }
  /** "Saya carikan": the answer when nothing on the table fits. */
  | { readonly type: 'promiseToLook'; readonly ask: AskId };

export function shelfFor<S extends Shelf>(career: { readonly shelves: readonly S[] }, title: TitleId): S {
  return shelfOf(career, titleOf(title).shelf) as S;
}

export function isInStock(career: Career, title: TitleId): boolean {
  return inShop(shelfFor(career, title)) > 0;
}

/** The book that was put by for someone who has come back, where the table has none for them. */
export function putByFor(career: Career, ask: AskId): TitleId | undefined {
  const { table, known } = career.books;
  return isWished(career, ask) && !fitAmong(ask, table) ? fitAmong(ask, known) : undefined;
}

export function choicesFor(career: Career, ask: AskId): readonly TitleId[] {
  const putBy = putByFor(career, ask);
  return putBy ? [putBy, ...career.books.table] : career.books.table;
}

/** A reader knows the day's fair price. What is asked above it comes out of the tip, and past that they haggle. */
function termsFor(career: Career, title: TitleId, tipPercent: number): { price: number; tip: number } {
  const shelf = shelfFor(career, title);
  const fairMarkup = SETTINGS.satisfaction.fairMarkup + Math.max(0, tradeOf(career).pays[shelf.id]);
  const outlay = markUp(priceOf({ ...shelf, markup: Math.min(shelf.markup, fairMarkup) }), tipPercent);
  const price = Math.min(priceOf(shelf), outlay);
  return { price, tip: outlay - price };
}

function sellTitle(career: Draft, title: TitleId, price: number): void {
  const shelf = shelfFor(career, title);
  const { tally } = career.today;
  sellFromStock(career, { shelf: shelf.id, copies: 1, price });
  career.today.tally = {
    ...tally,
    served: tally.served + 1,
    satisfaction: tally.satisfaction + SETTINGS.satisfaction.served.max,
  };
}

function winReader(career: Draft, ask: AskId, title: TitleId): void {
  const { loyalReaders, notes } = career.books;
  const day = career.day + wholeIn(ADVICE.noteDays, roll(luckOf(career.seed, career.day, 'notes'), loyalReaders));
  amend(career, 'books', {
    notes: [...notes, { ask, title, day }].slice(-ADVICE.notesKept),
  });
  grant(career, { loyalReaders: 1 });
  learnTraits(career, title);
  countFit(career, { ask, title, day: career.day }, !!askOf(ask).resident);
}

/** A request that wasn't met comes round again. The third that is met earns the resident's own book. */
function moveChainOn(career: Draft, ask: AskId, didFit: boolean): void {
  const { resident } = askOf(ask);
  if (!resident) return;
  const met = requestsMet(career, resident) + Number(didFit);
  const dueOn = career.day + (didFit ? FRIENDS.daysAfterFit : FRIENDS.daysAfterMiss);
  amend(career, 'books', { chains: { ...career.books.chains, [resident]: { met, dueOn } } });
  if (didFit) grant(career, { hearts: FRIENDS.hearts, from: [resident] });
  if (met === STEPS.length) grant(career, { titles: titlesFrom(resident) });
}

function seeOff(career: Draft, ask: AskId, outcome: Match | 'promised'): void {
  const { today } = career;
  today.askers = today.askers.filter((other) => other !== ask);
  today.advice = { ...today.advice, [outcome]: today.advice[outcome] + 1 };
  giveTask(career, { kind: 'advise' });
  if (outcome === 'promised') addWish(career, ask);
  else strikeWish(career, ask);
  moveChainOn(career, ask, outcome === 'fit');
}

function unlessWaiting({ today }: Career, { ask }: AdviceAction): Lack | undefined {
  return today.askers.includes(ask) ? undefined : 'nobodyWaiting';
}

export const adviceRules: Rules<AdviceAction> = {
  recommend: {
    whyNot(career, action) {
      if (!choicesFor(career, action.ask).includes(action.title)) return 'noSuchThing';
      return unlessWaiting(career, action);
    },
    apply(career, { ask, title }) {
      const { match } = judge(askOf(ask).wants, title);
      // They come back for a sold-out book that fits, but not for one that is only near.
      const outcome = isInStock(career, title) ? match : match === 'fit' ? 'promised' : 'miss';
      const wouldFit = match === 'fit' ? undefined : fitAmong(ask, choicesFor(career, ask));
      const terms = termsFor(career, title, outcome === 'fit' ? ADVICE.tipPercent : 0);
      const price = outcome === 'fit' || outcome === 'near' ? terms.price : 0;
      const tip = outcome === 'fit' ? terms.tip + tipForTreat(career) : 0;
      if (price) sellTitle(career, title, price);
      earn(career, 'revenue', tip);
      if (outcome === 'fit') winReader(career, ask, title);
      seeOff(career, ask, outcome);
      career.happened.push({
        kind: 'advised',
        ask,
        outcome,
        title,
        price,
        tip,
        wouldFit,
        gains: gainsIn(career.happened),
      });
    },
  },
  promiseToLook: {
    whyNot: unlessWaiting,
    apply(career, { ask }) {
      // With their book in plain sight, they won't wait for another.
      const wouldFit = fitAmong(
        ask,
        choicesFor(career, ask).filter((title) => isInStock(career, title)),
      );
      const outcome = wouldFit ? 'miss' : 'promised';
      career.happened.push({ kind: 'advised', ask, outcome, title: undefined, price: 0, tip: 0, wouldFit, gains: [] });
      seeOff(career, ask, outcome);
    },
  },
};
