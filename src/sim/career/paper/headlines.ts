import { roll } from '../../luck.ts';
import type { BookId } from '../content/goods.ts';
import { HEADLINE_IDS, HEADLINES, type HeadlineId, type Part } from '../content/headlines.ts';
import { isRare, titlesFrom } from '../content/titles.ts';
import { YEAR } from '../content/year-settings.ts';
import { addLoyalReaders, addTitle, knows } from '../core/books.ts';
import { isGentle, weekdayOf, weekOf, weeksBefore, yearOf } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import { lackOf } from '../core/cost.ts';
import { amend, type Draft, earn, pay, type Writable } from '../core/draft.ts';
import { addEnergy, addMood } from '../core/home.ts';
import { luckOf, pickIfAny } from '../core/luck.ts';
import type { Clipping } from '../core/paper.ts';
import type { Rules } from '../core/rule.ts';
import { type Shelf, shelfOf } from '../core/shelf.ts';
import { addToBoxes, inShop, lackOfStock, takeFromStock } from '../core/stock.ts';
import { addHearts } from '../core/town.ts';
import { upshotOf } from '../core/trade.ts';
import { countDeed } from '../core/year.ts';

export type HeadlineAction = { readonly type: 'answerHeadline'; readonly accepted: boolean };

/** Each comes in its turn, so none is missed for good, and none comes twice in a week. */
function inTurn(ids: readonly HeadlineId[], turn: number, rank: (id: HeadlineId) => number): HeadlineId | undefined {
  const place = (id: HeadlineId): number => Number(HEADLINES[id].later ?? 0) + rank(id);
  return [...ids].sort((one, other) => place(one) - place(other))[turn % ids.length];
}

export function headlineOn(seed: number, day: number): HeadlineId | undefined {
  const { own, any } = YEAR.headlines[isGentle(day) ? 'gentle' : 'usual'];
  const ofWeek = (week: string | undefined): HeadlineId[] => HEADLINE_IDS.filter((id) => HEADLINES[id].week === week);
  const slotIn = (weekdays: readonly number[]): number => weekdays.indexOf(weekdayOf(day));
  if (slotIn(own) >= 0) return inTurn(ofWeek(weekOf(day)), (yearOf(day) - 1) * own.length + slotIn(own), () => 0);
  if (slotIn(any) < 0) return undefined;
  const shuffled = (id: HeadlineId): number => roll(luckOf(seed, 0, 'headlines'), HEADLINE_IDS.indexOf(id));
  return inTurn(ofWeek(undefined), (weeksBefore(day) - 1) * any.length + slotIn(any), shuffled);
}

/** Cash and copies in the news are so many times their figure in the table. */
export function timesOn(day: number): number {
  return Math.min(YEAR.mostTimes, 1 + weeksBefore(day));
}

export interface ChoiceCost {
  readonly price: number;
  readonly energy: number;
  readonly shelf: BookId;
  readonly copies: number;
}

export function costOfChoice(headline: HeadlineId, day: number): ChoiceCost {
  const { price = 0, energy = 0, copies: [shelf, copies] = ['novel', 0] as const } = HEADLINES[headline].cost ?? {};
  // One book for one reader stays one book.
  return { price: price * timesOn(day), energy, shelf, copies: copies > 1 ? copies * timesOn(day) : copies };
}

export function todaysClippings({ paper, day }: Career): Clipping[] {
  return paper.clippings.filter((clipping) => clipping.day === day);
}

function unanswered(clippings: readonly Clipping[]): Clipping | undefined {
  if (clippings.some(({ part }) => part === 'yes' || part === 'no')) return undefined;
  return clippings.find(({ headline, part }) => part === 'opening' && HEADLINES[headline].cost);
}

/** Today's headline, while it is waiting for an answer. */
export function openChoice(career: Career): HeadlineId | undefined {
  return unanswered(todaysClippings(career))?.headline;
}

function clip(headline: HeadlineId, part: Part, day: number): Clipping {
  return { headline, part, day, cash: 0, copies: 0, title: null };
}

function sequelOf({ headline, day }: Pick<Clipping, 'headline' | 'day'>, part: 'afterYes' | 'afterNo'): Clipping[] {
  const sequel = HEADLINES[headline][part];
  return sequel ? [clip(headline, part, day + sequel.days)] : [];
}

function changeStock(career: Draft, [id, count]: readonly [BookId, number]): number {
  const shelf = shelfOf(career, id) as Writable<Shelf>;
  const copies = Math.max(0 - inShop(shelf), count * timesOn(career.day));
  if (copies > 0) addToBoxes(shelf, copies);
  else takeFromStock(shelf, -copies);
  return copies;
}

/** Lets a clipping take effect, and gives it back with what it brought. */
function bringAbout(career: Draft, clipping: Clipping): Clipping {
  const upshot = upshotOf(clipping);
  const bearable = Math.floor(Math.max(0, career.balance) * YEAR.mishapShare);
  const cash = Math.max(0 - bearable, (upshot.cash ?? 0) * timesOn(career.day));
  earn(career, 'event', cash);
  addLoyalReaders(career, upshot.loyalReaders ?? 0);
  addMood(career, upshot.mood ?? 0);
  for (const { id } of career.town.neighbours) addHearts(career, id, upshot.hearts ?? 0);
  const missing = upshot.title ? titlesFrom('box').filter((title) => !isRare(title) && !knows(career, title)) : [];
  const title = pickIfAny(missing, roll(luckOf(career.seed, career.day, 'headlines'), 0)) ?? null;
  if (title) addTitle(career, title);
  const stock = upshot.title && !title ? YEAR.insteadOfTitle : upshot.copies;
  return { ...clipping, cash, copies: stock ? changeStock(career, stock) : 0, title };
}

/** Yesterday's choice, if it was let pass, counts as a no. */
export function printThePaper(career: Draft): void {
  const { seed, day, paper } = career;
  const ignored = unanswered(paper.clippings.filter((clipping) => clipping.day < day));
  const headline = headlineOn(seed, day);
  const clippings = [
    ...(headline ? [clip(headline, 'opening', day)] : []),
    ...paper.clippings.filter((clipping) => clipping.day >= day),
    ...(ignored ? sequelOf(ignored, 'afterNo') : []),
  ].map((clipping) => (clipping.day === day ? bringAbout(career, clipping) : clipping));
  amend(career, 'paper', { clippings });
}

export const headlineRules: Rules<HeadlineAction> = {
  answerHeadline: {
    whyNot(career, { accepted }) {
      const headline = openChoice(career);
      if (!headline) return 'answered';
      const { shelf, copies, ...cost } = costOfChoice(headline, career.day);
      return accepted ? (lackOfStock(shelfOf(career, shelf) as Shelf, copies) ?? lackOf(career, cost)) : undefined;
    },
    apply(career, { accepted }) {
      const asked = { headline: openChoice(career) as HeadlineId, day: career.day };
      if (accepted) {
        const { price, energy, shelf, copies } = costOfChoice(asked.headline, asked.day);
        pay(career, 'event', price);
        addEnergy(career, -energy);
        takeFromStock(shelfOf(career, shelf) as Writable<Shelf>, copies);
        countDeed(career, 'helped');
      }
      const answer = bringAbout(career, clip(asked.headline, accepted ? 'yes' : 'no', asked.day));
      const sequel = sequelOf(asked, accepted ? 'afterYes' : 'afterNo');
      amend(career, 'paper', { clippings: [...career.paper.clippings, answer, ...sequel] });
    },
  },
};
