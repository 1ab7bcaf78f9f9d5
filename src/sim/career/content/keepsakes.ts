import { keysOf } from '../../table.ts';
import type { HiddenPlace } from './mine-levels.ts';
import { HIDDEN_PLACES } from './mine-levels.ts';
import type { Landmark } from './villages.ts';
import { VILLAGE_IDS, VILLAGES } from './villages.ts';

export type Keepsake = HiddenPlace | Landmark;
export const KEEPSAKES: readonly Keepsake[] = [
  ...VILLAGE_IDS.map((id) => VILLAGES[id].landmark),
  ...keysOf(HIDDEN_PLACES),
];
