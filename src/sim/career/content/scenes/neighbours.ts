import type { ResidentId } from '../residents.ts';

/** Those who would say yes. The others' stories leave no room for it. */
export const SUITOR_IDS = ['sari', 'bayu', 'ningsih', 'togar', 'meilan', 'rina', 'daeng', 'arif'] as const;
export type SuitorId = (typeof SUITOR_IDS)[number];

/** Their story, the proposal, the lamaran and the wedding. */
export type NeighbourSceneId = ResidentId | `pinang-${ResidentId}` | `${'lamaran' | 'nikah'}-${SuitorId}`;

export function isSuitor(id: ResidentId): id is SuitorId {
  return SUITOR_IDS.includes(id as SuitorId);
}
