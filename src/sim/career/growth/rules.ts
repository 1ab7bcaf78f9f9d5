import { CAMPAIGNS } from '../content/campaigns.ts';
import { FURNITURE, FURNITURE_PLACES, type PieceId } from '../content/furniture.ts';
import type { ShelfId } from '../content/goods.ts';
import { SECTIONS, type SectionId } from '../content/sections.ts';
import { CASHIER_LEVELS } from '../content/staff.ts';
import { nextTier, type UpgradeId, withNextTier } from '../content/upgrades.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft, pay, type Writable } from '../core/draft.ts';
import { lackOfLevel, type Offer, unlessOpened, whyNotBuy } from '../core/offer.ts';
import { arranged } from '../core/places.ts';
import type { Rules } from '../core/rule.ts';
import { type Shelf, shelfOf } from '../core/shelf.ts';
import { newShelf } from '../core/stock.ts';

export type GrowthAction =
  | { readonly type: 'upgrade'; readonly shelf: ShelfId; readonly upgrade: UpgradeId }
  | { readonly type: 'buildSection'; readonly section: SectionId }
  | { readonly type: 'hire' }
  | { readonly type: 'letGo' }
  | { readonly type: 'setCampaign'; readonly campaign: number }
  /** Buys the piece, if the shop doesn't have it yet. */
  | { readonly type: 'placePiece'; readonly piece: PieceId; readonly place: number };

/** Until the clock starts, today's staff and campaign can still be changed at no cost. */
export function isBeforeOpening({ today }: Career): boolean {
  return !today.closed && today.minute === 0;
}

function setCashiers(career: Draft, cashiers: number): void {
  amend(career, 'growth', { cashiers });
  if (career.today.closed) return;
  career.today.cashiersOwed = isBeforeOpening(career) ? cashiers : Math.max(cashiers, career.today.cashiersOwed);
}

export const growthRules: Rules<GrowthAction> = {
  upgrade: {
    whyNot(career, action) {
      const shelf = shelfOf(career, action.shelf);
      return shelf ? whyNotBuy(career, nextTier(shelf.tiers, action.upgrade)) : 'noSuchThing';
    },
    apply(career, action) {
      const shelf = shelfOf(career, action.shelf) as Writable<Shelf>;
      pay(career, 'upgrades', (nextTier(shelf.tiers, action.upgrade) as Offer).price);
      shelf.tiers = withNextTier(shelf.tiers, action.upgrade);
    },
  },
  buildSection: {
    whyNot: (career, { section }) => (shelfOf(career, section) ? 'alreadyOwned' : whyNotBuy(career, SECTIONS[section])),
    apply(career, { section }) {
      pay(career, 'upgrades', SECTIONS[section].price);
      career.shelves.push(newShelf(section));
    },
  },
  hire: {
    whyNot(career) {
      const level = CASHIER_LEVELS[career.growth.cashiers];
      return level ? lackOfLevel(career, level) : 'tillsFull';
    },
    apply: (career) => setCashiers(career, career.growth.cashiers + 1),
  },
  letGo: {
    whyNot: (career) => (career.growth.cashiers ? undefined : 'noCashier'),
    apply: (career) => setCashiers(career, career.growth.cashiers - 1),
  },
  setCampaign: {
    whyNot(career, action) {
      const campaign = CAMPAIGNS[action.campaign];
      return campaign ? unlessOpened(career, campaign) : 'noSuchThing';
    },
    apply(career, { campaign }) {
      amend(career, 'growth', { campaign });
      if (isBeforeOpening(career)) career.today.campaign = campaign;
    },
  },
  placePiece: {
    whyNot(career, { piece, place }) {
      const { furniture } = career.growth;
      if (!(place >= 0 && place < FURNITURE_PLACES)) return 'noSuchThing';
      if (furniture.includes(piece)) return undefined;
      return furniture.includes(null) ? whyNotBuy(career, FURNITURE[piece]) : 'noRoom';
    },
    apply(career, { piece, place }) {
      const { furniture } = career.growth;
      if (!furniture.includes(piece)) pay(career, 'upgrades', FURNITURE[piece].price);
      amend(career, 'growth', { furniture: arranged(furniture, piece, place) });
    },
  },
};
