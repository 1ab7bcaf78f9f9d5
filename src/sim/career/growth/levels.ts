import { CAMPAIGNS, type Campaign } from '../content/campaigns.ts';
import { FURNITURE, PIECE_IDS, type PieceId } from '../content/furniture.ts';
import { SECTION_IDS, SECTIONS, type SectionId } from '../content/sections.ts';
import { DAY_MINUTES, SETTINGS } from '../content/settings.ts';
import { CASHIER_LEVELS } from '../content/staff.ts';
import { TIERS } from '../content/upgrades.ts';
import type { Draft } from '../core/draft.ts';
import { HOME } from '../core/home.ts';
import { profitOf } from '../core/ledger.ts';
import { TOWN } from '../core/town.ts';

export type Opening = { readonly level: number } & (
  | { readonly kind: 'section'; readonly id: SectionId }
  | { readonly kind: 'piece'; readonly id: PieceId }
  | { readonly kind: 'campaign'; readonly id: Campaign['id'] }
  | { readonly kind: 'place'; readonly id: 'home' | 'town' }
  | { readonly kind: 'cashier' | 'tier'; readonly number: number }
);

const OPENINGS: readonly Opening[] = [
  { kind: 'place', id: 'home', level: HOME.opensAtLevel },
  { kind: 'place', id: 'town', level: TOWN.opensAtLevel },
  ...SECTION_IDS.map((id) => ({ kind: 'section', id, level: SECTIONS[id].level }) as const),
  ...CASHIER_LEVELS.map((level, index) => ({ kind: 'cashier', number: index + 1, level }) as const),
  ...TIERS.map(({ level }, index) => ({ kind: 'tier', number: index + 1, level }) as const),
  ...CAMPAIGNS.map(({ id, level }) => ({ kind: 'campaign', id, level }) as const),
  ...PIECE_IDS.map((id) => ({ kind: 'piece', id, level: FURNITURE[id].level }) as const),
];

/** What opens up on the way from one level to another. */
export function openedBetween(from: number, to: number): Opening[] {
  return OPENINGS.filter(({ level }) => level > from && level <= to);
}

/** The balance at closing that takes a shop past this level. */
export function balanceToPass(level: number): number {
  return level * SETTINGS.balancePerLevel;
}

/** Called at closing, once the bills are paid. */
export function updateLevelAndTotals(career: Draft): void {
  const { totals } = career.growth;
  const { tally, minute } = career.today;
  const smooth = minute >= DAY_MINUTES && tally.served > tally.shutOut && !tally.stockOuts && !tally.impatient;
  const level = Math.max(career.growth.level, Math.floor(career.balance / SETTINGS.balancePerLevel) + 1);
  if (level > career.growth.level) career.happened.push({ kind: 'newLevel', level });
  career.growth = {
    ...career.growth,
    level,
    totals: {
      served: totals.served + tally.served,
      revenue: totals.revenue + career.ledger.revenue,
      bestProfit: Math.max(totals.bestProfit, profitOf(career.ledger)),
      busiestDay: Math.max(totals.busiestDay, tally.served),
      smoothDays: totals.smoothDays + Number(smooth),
    },
  };
}
