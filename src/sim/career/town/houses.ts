import { MARKET_QUESTS, type QuestId } from '../content/quests.ts';
import { RESIDENT_IDS } from '../content/residents.ts';
import { HOUSING } from '../content/town-settings.ts';
import { unlessTown } from '../core/access.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft, pay } from '../core/draft.ts';
import { addNightNews } from '../core/overnight.ts';
import { firstStepTo } from '../core/quest-log.ts';
import { lackOfMoney, type Rules } from '../core/rule.ts';

export type HouseAction = { readonly type: 'fundHouse' };

export function priceOfNextHouse({ town }: Career): number {
  return HOUSING.firstPrice + HOUSING.dearerBy * town.houses;
}

export function marketsHeld({ goals }: Career): number {
  return MARKET_QUESTS.filter((quest) => goals.quests.includes(quest)).length;
}

export function populationLimit(career: Career): number {
  return HOUSING.room + HOUSING.roomPerMarket * marketsHeld(career);
}

/** What to do next, for the town to hold more. */
export function stepToNextMarket(career: Career): QuestId | undefined {
  const market = MARKET_QUESTS[marketsHeld(career)];
  return market && firstStepTo(career, market);
}

export function isMilestone(population: number): boolean {
  return population > 0 && population % HOUSING.celebrateEvery === 0;
}

/** One a night, so that each is welcomed by name. */
export function moveIn(career: Draft): void {
  const { neighbours, houses } = career.town;
  const id = RESIDENT_IDS[neighbours.length];
  if (!id || neighbours.length >= houses) return;
  const newcomer = {
    id,
    hearts: 0,
    heartsKept: 0,
    visits: 0,
    visitedOn: 0,
    giftedOn: 0,
    story: 'untold',
    ordered: 0,
    orderedFrom: 'novel',
  } as const;
  amend(career, 'town', { neighbours: [...neighbours, newcomer] });
  addNightNews(career, { kind: 'movedIn', resident: id });
}

export const houseRules: Rules<HouseAction> = {
  fundHouse: {
    whyNot(career) {
      if (career.town.houses < populationLimit(career)) {
        return unlessTown(career) ?? lackOfMoney(career, priceOfNextHouse(career));
      }
      const quest = stepToNextMarket(career);
      return quest ? { lacks: 'quest', quest } : 'townComplete';
    },
    apply(career) {
      pay(career, 'town', priceOfNextHouse(career));
      amend(career, 'town', { houses: career.town.houses + 1 });
    },
  },
};
