import type { ResidentId } from '../content/residents.ts';
import { BEDS } from '../content/rooms.ts';
import { MARRIAGE, TOWN } from '../content/town-settings.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft, pay } from '../core/draft.ts';
import { grant } from '../core/reward.ts';
import { type Lack, lackOfMoney, type Rules } from '../core/rule.ts';
import { amendDoor, amendNeighbour, type Courtship, neighbourOf } from '../core/town.ts';
import { lackOfHearts, unlessInside } from './friendship.ts';

export type MarriageAction = { readonly type: 'marry'; readonly resident: ResidentId } | { readonly type: 'divorce' };

/** The fee, and then a share of what is left. */
export function priceOfDivorce({ balance }: Career): number {
  return MARRIAGE.divorceFee + Math.round(Math.max(0, balance - MARRIAGE.divorceFee) * MARRIAGE.divorceShare);
}

export function whyNotPropose(career: Career, id: ResidentId): Lack | undefined {
  const { spouse, courtship } = career.town;
  if (spouse || courtship) return spouse ? 'married' : 'engaged';
  return (
    unlessInside(career, id) ??
    lackOfHearts(career, id, TOWN.hearts.max) ??
    (neighbourOf(career, id)?.story === 'seenThrough' ? undefined : 'storyUnfinished')
  );
}

export function unlessAwaiting({ town }: Career, id: ResidentId, step: Courtship['awaits']): Lack | undefined {
  return town.courtship?.resident === id && town.courtship.awaits === step ? undefined : 'notEngaged';
}

/** A proposal or a wedding that was put off midway is no longer true after this, so it is forgotten. */
export function setCourtship(career: Draft, courtship: Courtship | null): void {
  const scenes = { ...career.scenes };
  for (const id of Object.keys(scenes) as (keyof typeof scenes)[]) {
    if (/^(pinang|nikah)-/.test(id) && !scenes[id]?.ended) delete scenes[id];
  }
  career.scenes = scenes;
  amend(career, 'town', { courtship });
}

export const marriageRules: Rules<MarriageAction> = {
  // The lawyer's papers, which come between the lamaran and the wedding.
  marry: {
    whyNot(career, { resident }) {
      if (career.town.spouse) return 'married';
      return (
        unlessAwaiting(career, resident, 'papers') ??
        (BEDS[career.home.bed].sleeps < 2 ? 'bedForOne' : lackOfMoney(career, MARRIAGE.fee))
      );
    },
    apply(career, { resident }) {
      pay(career, 'town', MARRIAGE.fee);
      amend(career, 'town', { spouse: resident });
      setCourtship(career, { ...(career.town.courtship as Courtship), awaits: 'wedding' });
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
      // Their fondest words come last, and have to be earned again.
      amendDoor(career, spouse, { chats: 0 });
      setCourtship(career, null);
      amend(career, 'town', { spouse: null, visitsAlone: career.town.visitsAlone ?? 0 });
    },
  },
};
