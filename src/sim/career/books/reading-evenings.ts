// "Malam baca".

import { keysOf } from '../../table.ts';
import type { DishId } from '../content/dishes.ts';
import type { AudienceId, Taste } from '../content/reading-evenings.ts';
import { AUDIENCE_IDS, AUDIENCES, GUESTS, READING_EVENINGS, TASTES } from '../content/reading-evenings.ts';
import type { ResidentId } from '../content/residents.ts';
import { about } from '../content/things.ts';
import type { TitleId } from '../content/titles.ts';
import type { Programme } from '../core/books.ts';
import { FIRST_PROGRAMME, knows, learnTraits } from '../core/books.ts';
import { nextMonday, weeksBefore } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import { type Cost, lackOf, spend } from '../core/cost.ts';
import { amend } from '../core/draft.ts';
import { fits } from '../core/judge.ts';
import { grant } from '../core/reward.ts';
import type { Lack, Rules } from '../core/rule.ts';
import { countDeed } from '../core/year.ts';

export type ReadingEveningAction =
  ({ readonly type: 'planReadingEvening' } & Programme) | ({ readonly type: 'hostReadingEvening' } & Programme);

export function audienceOn(day: number): AudienceId {
  return AUDIENCE_IDS[weeksBefore(day) % AUDIENCE_IDS.length] as AudienceId;
}

export function pleases(title: TitleId, day: number): boolean {
  return fits(AUDIENCES[audienceOn(day)].wants, title);
}

export function tasteOf(snack: DishId): Taste {
  const flavour = about(snack).dish?.flavour;
  return keysOf(TASTES).find((taste) => TASTES[taste].some((other) => other === flavour)) as Taste;
}

/** One for each part that was what the audience hoped for. */
export function starsFor(programme: Programme, day: number): Record<'guest' | 'titles' | 'snack', boolean> {
  const { kind, taste } = AUDIENCES[audienceOn(day)];
  return {
    guest: GUESTS[programme.guest].kind === kind,
    titles: programme.titles.every((title) => pleases(title, day)),
    snack: !!programme.snack && tasteOf(programme.snack) === taste,
  };
}

export function starCount(programme: Programme, day: number): number {
  return Object.values(starsFor(programme, day)).filter(Boolean).length;
}

export function delightsGuest({ guest, titles }: Programme): boolean {
  return titles.some((title) => fits({ all: [GUESTS[guest].loves] }, title));
}

/** As it was left, but for a snack that has since gone. */
export function plannedProgramme({ books: { programme }, home }: Career): Programme {
  return programme.snack && !home.store[programme.snack] ? { ...programme, snack: null } : programme;
}

export function costOfProgramme({ guest, snack }: Programme): Cost {
  return { price: GUESTS[guest].fee, energy: READING_EVENINGS.energy, thing: snack ?? undefined };
}

/** Residents take the seats in turn, week by week. */
export function seatedOn({ town: { neighbours }, day }: Career): ResidentId[] {
  const first = (weeksBefore(day) * READING_EVENINGS.seats) % (neighbours.length || 1);
  return [...neighbours.slice(first), ...neighbours.slice(0, first)]
    .slice(0, READING_EVENINGS.seats)
    .map(({ id }) => id);
}

export function hasHostedThisWeek({ books: { readingEvening: evening }, day }: Career): boolean {
  return !!evening && weeksBefore(evening.day) === weeksBefore(day);
}

/** Whatever the programme. */
export function whyNoReadingEvening(career: Career): Lack | undefined {
  const { day, today } = career;
  if (day < READING_EVENINGS.fromDay) return { lacks: 'days', amount: READING_EVENINGS.fromDay - day };
  if (hasHostedThisWeek(career)) return { lacks: 'days', amount: nextMonday(day) - day };
  return today.closed ? undefined : 'stillOpen';
}

export const readingEveningRules: Rules<ReadingEveningAction> = {
  planReadingEvening: {
    whyNot: (career, { titles }) =>
      new Set(titles.filter((title) => knows(career, title))).size === titles.length ? undefined : 'noSuchThing',
    apply: (career, { guest, titles, snack }) => amend(career, 'books', { programme: { guest, titles, snack } }),
  },

  hostReadingEvening: {
    whyNot(career, action) {
      const { titles } = action;
      const chosen = new Set(titles.filter((title) => knows(career, title)));

      const isWhole = chosen.size === READING_EVENINGS.titles && titles.length === READING_EVENINGS.titles;
      return whyNoReadingEvening(career) ?? (isWhole ? lackOf(career, costOfProgramme(action)) : 'chooseTitles');
    },
    apply(career, { guest, titles, snack }) {
      const { day } = career;
      const programme = { guest, titles, snack };
      const stars = starCount(programme, day);
      const extras = Number(delightsGuest(programme)) + Number(career.growth.extensions.includes('terrace'));
      const loyalReaders =
        stars * READING_EVENINGS.loyalReadersPerStar + (stars ? extras * READING_EVENINGS.extraReaders : 0);
      const seated = seatedOn(career);
      spend(career, 'town', costOfProgramme(programme));

      for (const title of titles) learnTraits(career, title);
      const hearts = stars >= READING_EVENINGS.heartsFromStars ? READING_EVENINGS.hearts : 0;
      const gains = grant(career, { loyalReaders, hearts, from: seated });
      countDeed(career, 'stars', stars);
      amend(career, 'books', { programme: FIRST_PROGRAMME, readingEvening: { ...programme, day, seated, gains } });
    },
  },
};
