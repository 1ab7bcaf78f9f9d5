import { roll } from '../../luck.ts';
import type { VillageId } from '../content/villages.ts';
import { VILLAGE_HOUSES, VILLAGE_IDS } from '../content/villages.ts';
import { luckOf } from '../core/luck.ts';

export interface VillageSite {
  readonly id: VillageId;
  readonly houses: number;
  /** From 0 to 1 across and down the map. */
  readonly x: number;
  readonly y: number;
}

/** Each village keeps to the middle of a strip of the map, so that no seed sets two together. */
export function siteOf(seed: number, id: VillageId): VillageSite {
  const luck = luckOf(seed, 0, 'villages');
  const count = VILLAGE_IDS.length;
  const index = VILLAGE_IDS.indexOf(id);
  const draw = (name: number): number => roll(luck, 1 + index * 3 + name);
  const strip = (index + Math.floor(roll(luck, 0) * count)) % count;
  return {
    id,
    houses: VILLAGE_HOUSES.min + Math.floor(draw(0) * (VILLAGE_HOUSES.max - VILLAGE_HOUSES.min + 1)),
    x: (strip + 0.4 + draw(1) * 0.2) / count,
    y: draw(2),
  };
}
