import { roll } from '../../luck.ts';
import { markUp } from '../../price.ts';
import { type AskId, askOf, STEPS } from '../content/asks.ts';
import { ADVICE, FRIENDS } from '../content/book-settings.ts';
import { SETTINGS } from '../content/settings.ts';
import { type TitleId, titlesFrom } from '../content/titles.ts';
import { knows, requestsMet } from '../core/books.ts';
import { findReader } from '../core/cards.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft, earn } from '../core/draft.ts';
import type { Advised } from '../core/happening.ts';
import { tipForTreat } from '../core/home.ts';
import { luckOf, wholeIn } from '../core/luck.ts';
import { gainsIn, grant } from '../core/reward.ts';
import type { Lack, Rules } from '../core/rule.ts';
import { sellFromStock } from '../core/sales.ts';
import { priceOf } from '../core/shelf.ts';
import { takeHome } from '../core/town.ts';
import { tradeOf } from '../core/trade.ts';
import { countFit } from '../core/year.ts';
import { giveTask } from '../shop/owner.ts';
import { fitAmong, judgeFor } from './match.ts';
import { amendTalk, bestFits, isInStock, shelfFor, shortlistFor, talkWith } from './talk.ts';
import { addWish, strikeWish } from './wish-list.ts';

export type AdviceAction =
  | { readonly type: 'recommend'; readonly ask: AskId; readonly title: TitleId }
  /** One of three, for a reader who can't say what they want. */
  | { readonly type: 'askQuestion'; readonly ask: AskId; readonly question: number }
  /** "Saya carikan". It narrows the choice where a known title fits, and otherwise writes them on the wish list. */
  | { readonly type: 'promiseToLook'; readonly ask: AskId };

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
  const { notes } = career.books;
  const day =
    career.day +
    wholeIn(ADVICE.noteDays, roll(luckOf(career.seed, career.day, 'notes'), career.today.asked.indexOf(ask)));
  amend(career, 'books', {
    notes: [...notes, { ask, title, day }].slice(-ADVICE.notesKept),
  });
  grant(career, findReader(career, title, ask));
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

/** Sends the reader on their way, and reports all that came of it. */
function seeOff(career: Draft, advice: Omit<Advised, 'kind' | 'signed' | 'gaveUp' | 'gains'>): void {
  const { today } = career;
  const { ask, outcome, title } = advice;
  today.askers = today.askers.filter((other) => other !== ask);
  today.advice = { ...today.advice, [outcome]: today.advice[outcome] + 1 };
  giveTask(career, { kind: 'advise' });
  strikeWish(career, ask);
  const gaveUp = outcome === 'promised' ? addWish(career, ask, title ?? null) : undefined;
  moveChainOn(career, ask, outcome === 'fit');
  const signed = career.happened.some(({ kind }) => kind === 'signed');
  career.happened.push({ kind: 'advised', ...advice, signed, gaveUp, gains: gainsIn(career.happened) });
}

function unlessWaiting({ today }: Career, { ask }: AdviceAction): Lack | undefined {
  return today.askers.includes(ask) ? undefined : 'nobodyWaiting';
}

export const adviceRules: Rules<AdviceAction> = {
  recommend: {
    whyNot: (career, action) => (knows(career, action.title) ? unlessWaiting(career, action) : 'noSuchThing'),
    apply(career, { ask, title }) {
      const { match } = judgeFor(ask, title);
      const { shortlist, tips } = talkWith(career, ask);
      // They come back for a sold-out book that fits, but not for one that is only near.
      const outcome = isInStock(career, title) ? match : match === 'fit' ? 'promised' : 'miss';
      const wouldFit = match === 'fit' ? undefined : (fitAmong(ask, shortlist) ?? bestFits(career, ask)[0]);
      const isTipped = outcome === 'fit' && tips;
      const terms = termsFor(career, title, isTipped ? ADVICE.tipPercent : 0);
      const price = outcome === 'fit' || outcome === 'near' ? terms.price : 0;
      const tip = isTipped ? terms.tip + tipForTreat(career) : 0;
      if (price) sellTitle(career, title, price);
      if (price) takeHome(career, askOf(ask).resident, title);
      earn(career, 'revenue', tip);
      if (outcome === 'fit') winReader(career, ask, title);
      seeOff(career, { ask, outcome, title, price, tip, wouldFit });
    },
  },

  askQuestion: {
    whyNot(career, action) {
      if (askOf(action.ask).telling === undefined || ![0, 1, 2].includes(action.question)) return 'noSuchThing';
      return unlessWaiting(career, action) ?? (talkWith(career, action.ask).question === null ? undefined : 'answered');
    },
    apply: (career, { ask, question }) => amendTalk(career, ask, { question }),
  },

  promiseToLook: {
    whyNot: (career, action) =>
      unlessWaiting(career, action) ?? (talkWith(career, action.ask).shortlist.length ? 'answered' : undefined),
    apply(career, { ask }) {
      const shortlist = shortlistFor(career, ask);
      if (shortlist.length) amendTalk(career, ask, { shortlist, tips: false });
      else seeOff(career, { ask, outcome: 'promised', title: undefined, price: 0, tip: 0, wouldFit: undefined });
    },
  },
};
