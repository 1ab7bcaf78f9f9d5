import type { CareerAction } from '../../src/sim/career/actions.ts';
import { CAMPAIGNS, campaignAt } from '../../src/sim/career/content/campaigns.ts';
import { FURNITURE, PIECE_IDS } from '../../src/sim/career/content/furniture.ts';
import { GOODS } from '../../src/sim/career/content/goods.ts';
import { SECTION_IDS, SECTIONS } from '../../src/sim/career/content/sections.ts';
import { DAY_MINUTES, HOUR, SETTINGS } from '../../src/sim/career/content/settings.ts';
import { CASHIER } from '../../src/sim/career/content/staff.ts';
import { nextTier, UPGRADE_IDS, type UpgradeId } from '../../src/sim/career/content/upgrades.ts';
import { YEAR } from '../../src/sim/career/content/year-settings.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { capacityOf, priceOf, refillPerHour, type Shelf } from '../../src/sim/career/core/shelf.ts';
import { spareMoney, taxOn } from '../../src/sim/career/shop/bills.ts';
import { demandFor } from '../../src/sim/career/shop/forecast.ts';
import { customersIn } from '../../src/sim/career/shop/satisfaction.ts';
import { MOST_VISITORS, visitorsDrawn, visitorsToday } from '../../src/sim/career/shop/traffic.ts';
import { best, sum } from '../../src/sim/table.ts';
import type { Hand } from './hand.ts';

export const PURCHASES = [...UPGRADE_IDS, ...SECTION_IDS, ...PIECE_IDS, 'cashier', 'marketing'] as const;
export type Purchase = (typeof PURCHASES)[number];

interface Bargain {
  readonly kind: Purchase;
  readonly price: number;
  readonly action: CareerAction;
}

/** They read the card: refill while it falls well behind sales, and room while a rush would empty the shelf. */
function isWanted(career: Career, shelf: Shelf, upgrade: UpgradeId): boolean {
  // In a plain week: they don't build for one festival.
  const soldPerHour = demandFor({ ...career, day: YEAR.gentleDays }, shelf, 0) / (DAY_MINUTES / HOUR);
  if (upgrade === 'refill') return refillPerHour(shelf) < soldPerHour * 0.7;
  return upgrade !== 'capacity' || capacityOf(shelf) < soldPerHour * 3;
}

function bargains(career: Career): Bargain[] {
  const place = career.growth.furniture.indexOf(null);
  return [
    ...career.shelves.flatMap((shelf) =>
      UPGRADE_IDS.flatMap((upgrade): Bargain[] => {
        const offer = isWanted(career, shelf, upgrade) && nextTier(shelf.tiers, upgrade);
        return offer
          ? [{ kind: upgrade, price: offer.price, action: { type: 'upgrade', shelf: shelf.id, upgrade } }]
          : [];
      }),
    ),
    ...SECTION_IDS.map(
      (section): Bargain => ({ kind: section, ...SECTIONS[section], action: { type: 'buildSection', section } }),
    ),
    ...PIECE_IDS.filter((piece) => !career.growth.furniture.includes(piece)).map(
      (piece): Bargain => ({ kind: piece, ...FURNITURE[piece], action: { type: 'placePiece', piece, place } }),
    ),
  ];
}

/** One who seldom taps staffs for the whole queue; one who is always there, for what the owner can't manage. */
function cashiersWanted(career: Career, looksEvery: number): number {
  const customers = customersIn(career.today.tally);
  if (looksEvery >= HOUR) return Math.ceil((customers * CASHIER.serveMinutes) / DAY_MINUTES);
  return Math.floor((customers * SETTINGS.owner.serveMinutes * 2) / DAY_MINUTES);
}

/** The evening's shopping, cheapest first. */
export function invest(hand: Hand, buys: readonly Purchase[], looksEvery: number): void {
  if (buys.includes('cashier') && hand.career.growth.cashiers < cashiersWanted(hand.career, looksEvery)) {
    hand.try({ type: 'hire' });
  }
  for (const { kind, price, action } of bargains(hand.career).sort((a, b) => a.price - b.price)) {
    if (buys.includes(kind) && price <= spareMoney(hand.career)) hand.try(action);
  }
}

/** Takes the campaign whose extra visitors promise the most over its price, in today's weather. */
export function advertise(hand: Hand): void {
  const { career } = hand;
  const margin = (shelf: Shelf): number => priceOf(shelf) - taxOn(priceOf(shelf)) - GOODS[shelf.id].cost;
  const perVisitor =
    sum(career.shelves, (shelf) => demandFor(career, shelf, 0) * margin(shelf)) / visitorsToday(career);
  const open = CAMPAIGNS.flatMap(({ level }, index) => (level <= career.growth.level ? [index] : []));
  const gain = (index: number): number =>
    Math.min(MOST_VISITORS, visitorsDrawn(career, index)) * perVisitor - campaignAt(index).price;
  hand.try({ type: 'setCampaign', campaign: best(open, gain) ?? 0 });
}
