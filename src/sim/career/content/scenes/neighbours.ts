import type { ResidentId } from '../residents.ts';
import type { Trait } from '../traits.ts';

/** Those who would say yes. The others' stories leave no room for it. */
export const SUITOR_IDS = ['sari', 'bayu', 'ningsih', 'togar', 'meilan', 'rina', 'daeng', 'arif'] as const;
export type SuitorId = (typeof SUITOR_IDS)[number];

/** Their story, the proposal, the lamaran and the wedding. */
export type NeighbourSceneId = ResidentId | `pinang-${ResidentId}` | `${'lamaran' | 'nikah'}-${SuitorId}`;

export function isSuitor(id: ResidentId): id is SuitorId {
  return SUITOR_IDS.includes(id as SuitorId);
}

/** What they love most in a book. A proposal is the sweeter for it, but the answer is the same. */
export const DEAREST: Readonly<Record<ResidentId, Trait>> = {
  sari: 'plants',
  bayu: 'sea',
  ningsih: 'food',
  darto: 'love',
  laras: 'music',
  togar: 'funny',
  meilan: 'children',
  yusuf: 'calm',
  wulan: 'history',
  made: 'money',
  rina: 'travel',
  obet: 'music',
  aminah: 'ghosts',
  daeng: 'sea',
  tiur: 'mystery',
  arif: 'sad',
};
