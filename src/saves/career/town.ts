import { SHELF_IDS } from '../../sim/career/content/goods.ts';
import { RESIDENT_IDS, type ResidentId } from '../../sim/career/content/residents.ts';
import type { Neighbour, Town } from '../../sim/career/core/town.ts';
import { STORY_STAGES } from '../../sim/career/core/town.ts';
import { count, list, oneOf, record, type Schema } from '../schema.ts';
import { few } from './bounds.ts';
import { orNull } from './schema.ts';

export const resident: Schema<ResidentId> = oneOf(RESIDENT_IDS);

const neighbour = record<Neighbour>({
  id: resident,
  hearts: few,
  heartsKept: few,
  visits: count,
  visitedOn: count,
  giftedOn: count,
  story: oneOf(STORY_STAGES),
  ordered: count,
  orderedFrom: oneOf(SHELF_IDS),
});

export const town: Schema<Town> = record<Town>(
  {
    houses: few,
    neighbours: list(neighbour),
    spouse: orNull(resident),
    visitsAlone: orNull(count),
    greetedOn: count,
  },
  ({ houses, neighbours, spouse }) =>
    neighbours.length <= houses &&
    neighbours.every(({ id }, index) => id === RESIDENT_IDS[index]) &&
    (!spouse || neighbours.some(({ id }) => id === spouse)),
);
