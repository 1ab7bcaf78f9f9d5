import { roll } from '../../luck.ts';
import { HEADLINE_IDS, HEADLINES, type HeadlineId, type Part, SPARE_WEEKDAY } from '../content/headlines.ts';
import { WEEKS } from '../content/weeks.ts';
import { YEAR } from '../content/year-settings.ts';
import { stillInBoxes } from '../core/books.ts';
import { festivalOn, isGentle, weekdayOf, weekOf, weeksBefore, yearOf } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import type { Cost } from '../core/cost.ts';
import { lackOf, spend } from '../core/cost.ts';
import { amend, type Draft } from '../core/draft.ts';
import { luckOf, pickIfAny } from '../core/luck.ts';
import type { Clipping } from '../core/paper.ts';
import type { Reward } from '../core/reward.ts';
import { grant } from '../core/reward.ts';
import type { Rules } from '../core/rule.ts';
import { tradingDay, upshotOf } from '../core/trade.ts';
import { countDeed } from '../core/year.ts';

export type HeadlineAction = { readonly type: 'answerHeadline'; readonly accepted: boolean };

/** Each comes in its turn, so none is missed for good, and none comes twice in a week. */
function inTurn(ids: readonly HeadlineId[], turn: number, rank: (id: HeadlineId) => number): HeadlineId | undefined {
  const place = (id: HeadlineId): number => Number(HEADLINES[id].later ?? 0) + rank(id);
  return [...ids].sort((one, other) => place(one) - place(other))[turn % ids.length];
}

function headlineDue(seed: number, day: number): HeadlineId | undefined {
  const { own, any } = YEAR.headlines[isGentle(day) ? 'gentle' : 'usual'];
  const ofWeek = (week: string | undefined): HeadlineId[] => HEADLINE_IDS.filter((id) => HEADLINES[id].week === week);
  const slotIn = (weekdays: readonly number[]): number => weekdays.indexOf(weekdayOf(day));
  if (slotIn(own) >= 0) return inTurn(ofWeek(weekOf(day)), (yearOf(day) - 1) * own.length + slotIn(own), () => 0);
  if (slotIn(any) < 0) return undefined;
  const shuffled = (id: HeadlineId): number => roll(luckOf(seed, 0, 'headlines'), HEADLINE_IDS.indexOf(id));
  return inTurn(ofWeek(undefined), (weeksBefore(day) - 1) * any.length + slotIn(any), shuffled);
}

/** A festival has the front page to itself. The headline that it displaces comes on its week's spare day. */
export function headlineOn(seed: number, day: number): HeadlineId | undefined {
  if (festivalOn(day)) return undefined;
  const isSpare = !isGentle(day) && weekdayOf(day) === SPARE_WEEKDAY;
  return headlineDue(seed, isSpare ? day - SPARE_WEEKDAY + WEEKS[weekOf(day)].festival : day);
}

/** Money and copies in the news are so many times their figure in the table. */
export function timesOn(day: number): number {
  return Math.min(YEAR.mostTimes, 1 + weeksBefore(day));
}

export function costOfChoice(headline: HeadlineId, day: number): Cost {
  const { price = 0, energy, copies } = HEADLINES[headline].cost ?? {};
  // One book for one reader stays one book.
  return {
    price: price * timesOn(day),
    energy,
    copies: copies && [copies[0], copies[1] > 1 ? copies[1] * timesOn(day) : 1],
  };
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
  return { headline, part, day, swaysOn: day, gains: {} };
}

function firstPlainDay(from: number): number {
  return festivalOn(from) ? firstPlainDay(from + 1) : from;
}

function sequelOf({ headline, day }: Pick<Clipping, 'headline' | 'day'>, part: 'afterYes' | 'afterNo'): Clipping[] {
  const sequel = HEADLINES[headline][part];
  return sequel ? [clip(headline, part, firstPlainDay(day + sequel.days))] : [];
}

/** Lets a clipping take effect, and gives it back with what it brought. */
function bringAbout(career: Draft, clipping: Clipping): Clipping {
  const upshot = upshotOf(clipping);
  const times = timesOn(career.day);
  const bearable = Math.floor(Math.max(0, career.balance) * YEAR.mishapShare);
  const title = upshot.title && pickIfAny(stillInBoxes(career), roll(luckOf(career.seed, career.day, 'headlines'), 0));
  const copies = upshot.title && !title ? YEAR.insteadOfTitle : upshot.copies;
  const reward: Reward = {
    ...upshot,
    money: Math.max(-bearable, (upshot.money ?? 0) * times),
    copies: copies && [copies[0], copies[1] * times],
    titles: title && [title],
  };
  return { ...clipping, gains: grant(career, reward, 'event') };
}

/** It would charge for a new title, and there is none left to find. */
function sellsNothing(career: Career, headline: HeadlineId): boolean {
  return !!HEADLINES[headline].yes?.title && !stillInBoxes(career).length;
}

/** Yesterday's choice, if it was let pass, counts as a no. */
export function printThePaper(career: Draft): void {
  const { seed, day, paper } = career;
  const ignored = unanswered(paper.clippings.filter((clipping) => clipping.day === day - 1));
  const headline = headlineOn(seed, day);
  const clippings = [
    ...(headline && !sellsNothing(career, headline) ? [clip(headline, 'opening', day)] : []),
    ...paper.clippings.filter((clipping) => clipping.swaysOn >= day),
    ...(ignored ? sequelOf(ignored, 'afterNo') : []),
  ].map((clipping) => (clipping.day === day ? bringAbout(career, clipping) : clipping));
  amend(career, 'paper', { clippings });
}

export const headlineRules: Rules<HeadlineAction> = {
  answerHeadline: {
    whyNot(career, { accepted }) {
      const headline = openChoice(career);
      if (!headline) return 'answered';
      if (!accepted) return undefined;
      return sellsNothing(career, headline) ? 'alreadyOwned' : lackOf(career, costOfChoice(headline, career.day));
    },
    apply(career, { accepted }) {
      const asked = { headline: openChoice(career) as HeadlineId, day: career.day };
      if (accepted) {
        spend(career, 'event', costOfChoice(asked.headline, asked.day));
        countDeed(career, 'helped');
      }
      const answer = bringAbout(career, {
        ...clip(asked.headline, accepted ? 'yes' : 'no', asked.day),
        swaysOn: tradingDay(career),
      });
      const sequel = sequelOf(asked, accepted ? 'afterYes' : 'afterNo');
      amend(career, 'paper', { clippings: [...career.paper.clippings, answer, ...sequel] });
    },
  },
};
