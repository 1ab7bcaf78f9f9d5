// What the owner does with books away from the shop floor.

import { MENDING, READING } from '../content/book-settings.ts';
import { DESK_TOOLS } from '../content/materials.ts';
import { type TitleId, titlesFrom } from '../content/titles.ts';
import { unlessHome } from '../core/access.ts';
import { knows, learnTraits } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { lackOf, spend } from '../core/cost.ts';
import { amend, type Draft } from '../core/draft.ts';
import { grantOvernight } from '../core/overnight.ts';
import { grant } from '../core/reward.ts';
import type { Rules } from '../core/rule.ts';

export type StudyAction =
  | { readonly type: 'read'; readonly title: TitleId }
  | { readonly type: 'mend'; readonly title: TitleId }
  | { readonly type: 'putAwayGreeting' };

/** For places that a career found before they held books. */
export function shelveTitlesFromHiddenPlaces(career: Draft): void {
  grantOvernight(career, 'hiddenPlaces', { titles: career.home.keepsakes.flatMap(titlesFrom) });
}

export function energyToRead({ home }: Career): number {
  return READING.energy - (home.tools.includes('readingLamp') ? DESK_TOOLS.readingLamp.energySaved : 0);
}

export const studyRules: Rules<StudyAction> = {
  read: {
    whyNot(career, { title }) {
      if (!knows(career, title)) return 'noSuchThing';
      return career.books.learnt.includes(title)
        ? 'alreadyRead'
        : (unlessHome(career) ?? lackOf(career, { energy: energyToRead(career) }));
    },
    apply(career, { title }) {
      spend(career, 'home', { energy: energyToRead(career) });
      learnTraits(career, title);
    },
  },
  mend: {
    whyNot: (career, { title }) =>
      career.books.damaged.includes(title) ? (unlessHome(career) ?? lackOf(career, MENDING)) : 'noSuchThing',
    apply(career, { title }) {
      spend(career, 'home', MENDING);
      amend(career, 'books', { damaged: career.books.damaged.filter((other) => other !== title) });
      grant(career, { titles: [title] });
    },
  },
  putAwayGreeting: { whyNot: () => undefined, apply: (career) => amend(career, 'books', { greeting: null }) },
};
