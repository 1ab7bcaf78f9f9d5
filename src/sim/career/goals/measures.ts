import { sum, tableOf } from '../../table.ts';
import { UPGRADE_IDS } from '../content/upgrades.ts';
import { DEEDS } from '../content/year-goals.ts';
import { pagesFound } from '../core/books.ts';
import { cardsSigned } from '../core/cards.ts';
import type { Career } from '../core/career.ts';
import { sectionsBuilt } from '../core/growth.ts';

/** What achievements, quests and a year's goals can ask for. */
const MEASURES = {
  served: ({ growth }) => growth.totals.served,
  revenue: ({ growth }) => growth.totals.revenue,
  bestProfit: ({ growth }) => growth.totals.bestProfit,
  busiestDay: ({ growth }) => growth.totals.busiestDay,
  smoothDays: ({ growth }) => growth.totals.smoothDays,
  days: ({ report }) => report?.day ?? 0,
  rating: ({ rating }) => rating,
  level: ({ growth }) => growth.level,
  upgrades: ({ shelves }) => sum(shelves, ({ tiers }) => sum(UPGRADE_IDS, (id) => tiers[id] ?? 0)),
  sections: sectionsBuilt,
  cashiers: ({ growth }) => growth.cashiers,
  furniture: ({ growth }) => growth.furniture.filter(Boolean).length,
  loyalReaders: ({ books }) => books.loyalReaders,
  titles: ({ books }) => books.known.length,
  cards: cardsSigned,
  pages: (career) => pagesFound(career).length,
  crafted: ({ home }) => home.counts.crafted,
  cooked: ({ home }) => home.counts.cooked,
  brewed: ({ home }) => home.counts.brewed,
  waresSold: ({ home }) => home.counts.sold,
  bed: ({ home }) => Number(home.bed !== 'bag'),
  lantern: ({ home }) => Number(home.tools.includes('lantern')),
  residents: ({ town }) => town.neighbours.length,
  gifted: ({ town }) => town.neighbours.filter(({ giftedOn }) => giftedOn).length,
  stories: ({ town }) => town.neighbours.filter(({ story }) => story === 'seenThrough').length,
  visitsAlone: ({ town }) => town.visitsAlone ?? 0,
  villages: ({ villages }) => villages.seen.length,
  keepsakes: ({ home }) => home.keepsakes.length,
  depth: ({ mine }) => mine.depth,
  ...tableOf(
    DEEDS,
    (deed) =>
      ({ year }: Career) =>
        year.annals.deeds[deed],
  ),
} satisfies Record<string, (career: Career) => number>;

export type Measure = keyof typeof MEASURES;

export interface Goal {
  readonly of: Measure;
  readonly goal: number;
}

export function progressTo(career: Career, { of, goal }: Goal): number {
  return Math.min(goal, MEASURES[of](career));
}

export function isMet(career: Career, goal: Goal): boolean {
  return progressTo(career, goal) >= goal.goal;
}
