import type { HiddenPlace } from '../content/mine-levels.ts';
import { BUNKER, RIDDLE_READERS, RIDDLES } from '../content/riddles.ts';
import { type TitleId, titleHas } from '../content/titles.ts';
import { learnTraits } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { amend } from '../core/draft.ts';
import { markDoneToday, unlessFirstToday } from '../core/home.ts';
import { grant } from '../core/reward.ts';
import type { Lack, Rules } from '../core/rule.ts';

export type RiddleAction =
  | { readonly type: 'solve'; readonly place: HiddenPlace; readonly answer: readonly number[] }
  /** Again, for the titles that have been found since. */
  | { readonly type: 'readCards'; readonly place: HiddenPlace }
  | { readonly type: 'shower' };

/** The known titles whose traits a place's cards would show for the first time. */
export function unreadCards({ books }: Career, place: HiddenPlace): TitleId[] {
  const { cards } = RIDDLES[place];
  return books.known.filter((title) => !books.learnt.includes(title) && (!cards || titleHas(title, cards)));
}

function unlessFound({ home }: Career, place: HiddenPlace): Lack | undefined {
  return home.keepsakes.includes(place) ? undefined : 'noSuchThing';
}

export const riddleRules: Rules<RiddleAction> = {
  solve: {
    whyNot(career, { place, answer }) {
      if (career.mine.solved.includes(place)) return 'alreadyOwned';
      return unlessFound(career, place) ?? (answer.join() === RIDDLES[place].answer.join() ? undefined : 'wrongAnswer');
    },
    apply(career, { place }) {
      amend(career, 'mine', { solved: [...career.mine.solved, place] });
      grant(career, { loyalReaders: RIDDLE_READERS });
    },
  },
  readCards: {
    whyNot(career, { place }) {
      if (!career.mine.solved.includes(place)) return 'noSuchThing';
      return unreadCards(career, place).length ? undefined : 'alreadyRead';
    },
    apply(career, { place }) {
      for (const title of unreadCards(career, place)) learnTraits(career, title);
    },
  },
  shower: {
    whyNot: (career) => unlessFound(career, 'bunker') ?? unlessFirstToday(career, 'shower'),
    apply(career) {
      markDoneToday(career, 'shower');
      grant(career, { mood: BUNKER.showerMood });
    },
  },
};
