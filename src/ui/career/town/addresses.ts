import type { QuestPlace } from '../../../sim/career/content/quests.ts';
import type { ResidentId } from '../../../sim/career/content/residents.ts';
import { townText } from '../../../text/career/town.ts';

/** Each place's path under `#/karier`. */
export const PATHS = {
  shop: ['toko'],
  home: ['rumah'],
  bakery: ['kota', 'roti'],
  barber: ['kota', 'pangkas'],
  lawyer: ['kota', 'pengacara'],
  market: ['kota', 'pasar'],
  gono: ['kota', 'gono'],
  mine: ['kota', 'tambang'],
  villages: ['kota', 'dusun'],
} as const satisfies Record<QuestPlace | keyof typeof townText.places, readonly string[]>;

export function houseOf(resident: ResidentId): string[] {
  return ['kota', 'warga', resident];
}

export function backToTown(): { label: string; to: readonly string[] } {
  return { label: townText.back, to: ['kota'] };
}
