import { keysOf } from '../../table.ts';
import { PASTRIES, type Pastry, SPECIALS, type Special } from '../content/pastries.ts';
import { QUESTS } from '../content/quests.ts';
import { BARBER_MOOD, restyled, STYLES, type Style } from '../content/styles.ts';
import { unlessTown } from '../core/access.ts';
import type { Career } from '../core/career.ts';
import { amend, pay } from '../core/draft.ts';
import { openQuests } from '../core/quest-log.ts';
import { grant } from '../core/reward.ts';
import { type Lack, lackOfMoney, type Rules } from '../core/rule.ts';

export type MainStreetAction =
  | { readonly type: 'buyPastry'; readonly pastry: Pastry }
  | { readonly type: 'buySpecial'; readonly special: Special }
  | { readonly type: 'restyle'; readonly style: Style }
  /** Back to the owner's own hair and no jewellery. It is free, and lifts no mood. */
  | { readonly type: 'unstyle' };

/** Those that an open quest still needs. */
export function specialsOnOffer(career: Career): Special[] {
  const isNeeded = (special: Special): boolean => openQuests(career).some((id) => QUESTS[id].needs?.[special]);
  return keysOf(SPECIALS).filter((special) => isNeeded(special) && !career.home.store[special]);
}

export function whyNotStyle(career: Career, worn: readonly Style[], style: Style): Lack | undefined {
  return worn.includes(style) ? 'alreadyOwned' : (unlessTown(career) ?? lackOfMoney(career, STYLES[style].price));
}

export const mainStreetRules: Rules<MainStreetAction> = {
  buyPastry: {
    whyNot: (career, { pastry }) => unlessTown(career) ?? lackOfMoney(career, PASTRIES[pastry].price),
    apply(career, { pastry }) {
      pay(career, 'town', PASTRIES[pastry].price);
      grant(career, { things: { [pastry]: 1 } });
    },
  },
  buySpecial: {
    whyNot: (career, { special }) =>
      specialsOnOffer(career).includes(special) ? lackOfMoney(career, SPECIALS[special]) : 'noSuchThing',
    apply(career, { special }) {
      pay(career, 'town', SPECIALS[special]);
      grant(career, { things: { [special]: 1 } });
    },
  },
  restyle: {
    whyNot: (career, { style }) => whyNotStyle(career, career.home.styles, style),
    apply(career, { style }) {
      pay(career, 'town', STYLES[style].price);
      amend(career, 'home', { styles: restyled(career.home.styles, style) });
      grant(career, { mood: BARBER_MOOD });
    },
  },
  unstyle: { whyNot: unlessTown, apply: (career) => amend(career, 'home', { styles: [] }) },
};
