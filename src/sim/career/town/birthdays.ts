import { type BookId, isBook } from '../content/goods.ts';
import { RESIDENTS, type ResidentId } from '../content/residents.ts';
import { BIRTHDAYS, YEAR } from '../content/year-settings.ts';
import { dayOfYear } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import { lackOf, spend } from '../core/cost.ts';
import { amend } from '../core/draft.ts';
import { grant } from '../core/reward.ts';
import type { Rules } from '../core/rule.ts';
import { countDeed } from '../core/year.ts';

export type BirthdayAction = { readonly type: 'sendBirthdayBook' };

/** Among those who have moved in. */
export function birthdayOn({ town }: Career, day: number): ResidentId | undefined {
  return town.neighbours.find(({ id }) => BIRTHDAYS[id] === dayOfYear(day))?.id;
}

export function presentFor(resident: ResidentId): BookId {
  const { shelf } = RESIDENTS[resident];
  return isBook(shelf) ? shelf : 'novel';
}

export const birthdayRules: Rules<BirthdayAction> = {
  sendBirthdayBook: {
    whyNot(career) {
      const resident = birthdayOn(career, career.day);
      if (!resident || career.town.greetedOn === career.day) return 'answered';
      return lackOf(career, { copies: [presentFor(resident), 1] });
    },
    apply(career) {
      const resident = birthdayOn(career, career.day) as ResidentId;
      spend(career, 'town', { copies: [presentFor(resident), 1] });
      grant(career, { hearts: YEAR.birthdayHearts, from: [resident] });
      countDeed(career, 'birthdays');
      amend(career, 'town', { greetedOn: career.day });
    },
  },
};
