import type { CareerAction } from '../actions.ts';
import { EXTENSION_IDS } from '../content/extensions.ts';
import { effectsOf, PIECE_IDS } from '../content/furniture.ts';
import { SECTION_IDS } from '../content/sections.ts';
import type { UpgradeId } from '../content/upgrades.ts';
import { VILLAGE_IDS } from '../content/villages.ts';
import type { Career } from '../core/career.ts';
import type { Lead } from '../core/lead.ts';
import type { Shelf } from '../core/shelf.ts';
import { fallsBehind } from '../shop/losses.ts';

/** What would mend the day's greatest loss, and then what has opened and is still to be had. */
export function growthLeads(career: Career): Lead[] {
  const { report, shelves, growth } = career;
  const cause = report?.loss?.cause;
  const upgradesOf = (upgrade: UpgradeId, among: readonly Shelf[]): CareerAction[] =>
    among.map(({ id }) => ({ type: 'upgrade', shelf: id, upgrade }));
  const behind = cause === 'slowRefill' ? shelves.filter((shelf) => fallsBehind(career, shelf)) : [];
  const useful = PIECE_IDS.filter((piece) => !growth.furniture.includes(piece) && !('ornament' in effectsOf(piece)));
  const actions: CareerAction[] = [
    ...upgradesOf('capacity', behind),
    ...upgradesOf('refill', behind),
    ...(cause === 'understaffed' ? [{ type: 'hire' } as const] : []),
    ...SECTION_IDS.map((section) => ({ type: 'buildSection', section }) as const),
    ...upgradesOf('price', shelves),
    ...useful.map((piece) => ({ type: 'placePiece', piece, place: growth.furniture.indexOf(null) }) as const),
    ...EXTENSION_IDS.map((extension) => ({ type: 'extendShop', extension }) as const),
    ...VILLAGE_IDS.map((village) => ({ type: 'buildGarden', village }) as const),
  ];
  return actions.map((action) => ({ reason: 'growth', action, when: 'evening' }));
}
