import type { Ore } from '../content/materials.ts';
import type { ResidentId } from '../content/residents.ts';
import type { VillageId } from '../content/villages.ts';
import type { Draft } from './draft.ts';

/** Something that happened while the owner slept, to be told in the morning. */
export type Tiding =
  | { readonly kind: 'movedIn' | 'ordered'; readonly resident: ResidentId }
  | { readonly kind: 'ore'; readonly ore: Ore; readonly count: number }
  | {
      readonly kind: 'trip';
      readonly village: VillageId;
      readonly sold: number;
      readonly takings: number;
      readonly damagedBooks: number;
    };

export function tell(career: Draft, tiding: Tiding): void {
  career.overnight = [...career.overnight, tiding];
}
