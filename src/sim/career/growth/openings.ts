import { CAMPAIGNS, type Campaign } from '../content/campaigns.ts';
import { EXTENSIONS_OPEN } from '../content/extensions.ts';
import { FURNITURE, PIECE_IDS, type PieceId } from '../content/furniture.ts';
import { HOME } from '../content/home-settings.ts';
import { SECTION_IDS, SECTIONS, type SectionId } from '../content/sections.ts';
import { CASHIER_LEVELS } from '../content/staff.ts';
import { TOWN } from '../content/town-settings.ts';
import { nextTier, TIERS } from '../content/upgrades.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { amend } from '../core/draft.ts';
import type { Gate } from '../core/offer.ts';

export type Opening = { readonly gate: Gate } & (
  | { readonly kind: 'section'; readonly id: SectionId }
  | { readonly kind: 'piece'; readonly id: PieceId }
  | { readonly kind: 'campaign'; readonly id: Campaign['id'] }
  | { readonly kind: 'place'; readonly id: 'home' | 'town' | 'extensions' }
  | { readonly kind: 'cashier' | 'tier' | 'priceTier'; readonly number: number }
);

export const OPENINGS: readonly Opening[] = [
  { kind: 'place', id: 'home', gate: { level: HOME.opensAtLevel } },
  { kind: 'place', id: 'town', gate: { level: TOWN.opensAtLevel } },
  { kind: 'place', id: 'extensions', gate: EXTENSIONS_OPEN },
  ...SECTION_IDS.map((id) => ({ kind: 'section', id, gate: SECTIONS[id] }) as const),
  ...CASHIER_LEVELS.map((level, index) => ({ kind: 'cashier', number: index + 1, gate: { level } }) as const),
  ...TIERS.map((gate, index) => ({ kind: 'tier', number: index + 1, gate }) as const),
  ...TIERS.map(
    (_, price) => ({ kind: 'priceTier', number: price + 1, gate: nextTier({ price }, 'price') as Gate }) as const,
  ).slice(1),
  ...CAMPAIGNS.map((gate) => ({ kind: 'campaign', id: gate.id, gate }) as const),
  ...PIECE_IDS.map((id) => ({ kind: 'piece', id, gate: FURNITURE[id] }) as const),
];

type Standing = Required<Gate>;

function isOpen({ level, day = 0, loyalReaders = 0 }: Gate, at: Standing): boolean {
  return level <= at.level && day <= at.day && loyalReaders <= at.loyalReaders;
}

function openedBetween(before: Standing, after: Standing): Opening[] {
  return OPENINGS.filter(({ gate }) => isOpen(gate, after) && !isOpen(gate, before));
}

/** On the way from one level to another, which by default is the career's own. */
export function openedByLevel({ growth, day }: Career, from: number, to: number = growth.level): Opening[] {
  const loyalReaders = growth.readers.now;
  return openedBetween({ level: from, day, loyalReaders }, { level: to, day, loyalReaders });
}

/** By the calendar, or by the loyal readers won yesterday. */
export function openedThisMorning({ growth, report, today, day }: Career): Opening[] {
  const { readers } = growth;
  const level = report && today.closed ? report.levelBefore : growth.level;
  return openedBetween(
    { level, day: day - 1, loyalReaders: readers.before },
    { level, day, loyalReaders: readers.now },
  );
}

export function countTheReaders(career: Draft): void {
  amend(career, 'growth', { readers: { before: career.growth.readers.now, now: career.books.loyalReaders } });
}
