import { FINISHES } from '../../sim/career/content/brews.ts';
import { BOOK_IDS, SHELF_IDS } from '../../sim/career/content/goods.ts';
import { ORES } from '../../sim/career/content/materials.ts';
import { ENCOUNTERS, HIDDEN_PLACES, MACHINES, MINE_LEVELS, SPIRITS } from '../../sim/career/content/mine-levels.ts';
import { QUEST_IDS } from '../../sim/career/content/quests.ts';
import { REQUEST_IDS } from '../../sim/career/content/requests.ts';
import { RESIDENT_IDS, type ResidentId } from '../../sim/career/content/residents.ts';
import { TRAITS } from '../../sim/career/content/traits.ts';
import { VILLAGER_IDS } from '../../sim/career/content/villagers.ts';
import { VILLAGE_IDS, WORKS } from '../../sim/career/content/villages.ts';
import type { Mine } from '../../sim/career/core/mine.ts';
import type { NightNews } from '../../sim/career/core/overnight.ts';
import { KEEPSAKES, type Neighbour, STORY_STAGES, TOWN, type Town } from '../../sim/career/core/town.ts';
import { keysOf } from '../../sim/table.ts';
import { count, either, list, oneOf, record, type Schema, whole } from '../schema.ts';
import { title } from './books.ts';
import { styles } from './home.ts';
import { areDistinct, orNull, someOf, sparse, table } from './schema.ts';

export const resident: Schema<ResidentId> = oneOf(RESIDENT_IDS);
const village = oneOf(VILLAGE_IDS);
const level = whole({ min: 1, max: MINE_LEVELS });

const neighbour = record<Neighbour>({
  id: resident,
  hearts: whole(TOWN.hearts),
  visits: count,
  visitedOn: count,
  giftedOn: count,
  story: oneOf(STORY_STAGES),
  ordered: count,
  orderedFrom: oneOf(SHELF_IDS),
});

export const town: Schema<Town> = record<Town>(
  {
    houses: whole({ min: 0, max: RESIDENT_IDS.length }),
    neighbours: list(neighbour),
    spouse: orNull(resident),
    visitsAlone: orNull(count),
    quests: someOf(QUEST_IDS),
    trip: orNull(record({ village, book: oneOf(BOOK_IDS), count })),
    villagesSeen: someOf(VILLAGE_IDS),
    keepsakes: someOf(KEEPSAKES),
    delivered: sparse(VILLAGER_IDS, list(title)),
    parcels: sparse(VILLAGER_IDS, title),
    works: someOf(keysOf(WORKS)),
    solved: someOf(keysOf(HIDDEN_PLACES)),
    ending: orNull(table(['day', 'served', 'residents'], count)),
  },
  ({ houses, neighbours, spouse }) =>
    neighbours.length <= houses &&
    neighbours.every(({ id }, index) => id === RESIDENT_IDS[index]) &&
    (!spouse || neighbours.some(({ id }) => id === spouse)),
);

export const mine: Schema<Mine> = record<Mine>(
  {
    depth: whole({ min: 0, max: MINE_LEVELS }),
    tries: count,
    lastDescent: orNull(record({ level, encounter: oneOf(keysOf(ENCOUNTERS)), ore: count })),
    machines: someOf(keysOf(MACHINES)),
    spirits: list(record({ id: oneOf(keysOf(SPIRITS)), level: orNull(level), styles })),
    papermaker: orNull(oneOf(keysOf(SPIRITS))),
  },
  ({ spirits }) => areDistinct(spirits.map(({ id }) => id)),
);

export const news: Schema<NightNews> = either<NightNews>(
  record({ kind: oneOf(['movedIn', 'ordered']), resident }),
  record({ kind: oneOf(['wish']), request: oneOf(REQUEST_IDS) }),
  record({ kind: oneOf(['title']), title }),
  record({ kind: oneOf(['widerTable']) }),
  record({ kind: oneOf(['ore']), ore: oneOf(ORES), count }),
  record({ kind: oneOf(['trip']), village, sold: count, takings: count, damagedBooks: count }),
  record({ kind: oneOf(['paper']), count }),
  record({ kind: oneOf(['edition']), title, finish: oneOf(keysOf(FINISHES)), price: count, readers: count }),
  record({ kind: oneOf(['parcel']), villager: oneOf(VILLAGER_IDS), title, fault: orNull(oneOf(TRAITS)) }),
);
