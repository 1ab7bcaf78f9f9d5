import type { ResidentId } from '../content/residents.ts';
import { BEDS } from '../content/rooms.ts';
import { MARRIAGE, TOWN } from '../content/town-settings.ts';
import type { Career } from '../core/career.ts';
import { amend, pay } from '../core/draft.ts';
import { grant } from '../core/reward.ts';
import { lackOfMoney, type Rules } from '../core/rule.ts';
import { amendNeighbour, neighbourOf } from '../core/town.ts';

export type MarriageAction = { readonly type: 'marry'; readonly resident: ResidentId } | { readonly type: 'divorce' };

/** The fee, and then a share of what is left. */
export function priceOfDivorce({ balance }: Career): number {
  return MARRIAGE.divorceFee + Math.round(Math.max(0, balance - MARRIAGE.divorceFee) * MARRIAGE.divorceShare);
}

export const marriageRules: Rules<MarriageAction> = {
  marry: {
    whyNot(career, { resident }) {
      const neighbour = neighbourOf(career, resident);
      if (!neighbour) return 'noSuchThing';
      if (career.town.spouse) return 'married';
      if (neighbour.hearts < TOWN.hearts.max) return { lacks: 'hearts', amount: TOWN.hearts.max - neighbour.hearts };
      if (neighbour.story !== 'seenThrough') return 'storyUnfinished';
      return BEDS[career.home.bed].sleeps < 2 ? 'bedForOne' : lackOfMoney(career, MARRIAGE.fee);
    },
    apply(career, { resident }) {
      pay(career, 'town', MARRIAGE.fee);
      amend(career, 'town', { spouse: resident });
      grant(career, { mood: MARRIAGE.mood });
    },
  },
  divorce: {
    whyNot: (career) => (career.town.spouse ? lackOfMoney(career, priceOfDivorce(career)) : 'unmarried'),
    apply(career) {
      pay(career, 'town', priceOfDivorce(career));
      const spouse = career.town.spouse as ResidentId;
      grant(career, { mood: -MARRIAGE.mood, hearts: -Infinity, from: [spouse] });
      amendNeighbour(career, spouse, () => ({ ordered: 0 }));
      amend(career, 'town', { spouse: null, visitsAlone: career.town.visitsAlone ?? 0 });
    },
  },
};
