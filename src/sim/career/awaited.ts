// "Pesanan": everything that somebody waits for, whichever system they asked through.

import { VILLAGER_IDS, VILLAGERS, type VillagerId } from './content/villagers.ts';
import { VILLAGE_IDS, type VillageId } from './content/villages.ts';
import type { Wish } from './core/books.ts';
import type { Career } from './core/career.ts';
import type { BulkOrder } from './core/paper.ts';
import type { Neighbour } from './core/town.ts';
import { gardenOf, wantsOfGarden } from './villages/gardens.ts';
import { hasRequest } from './villages/parcels.ts';

export interface Awaited {
  /** One that is filled stays for the rest of its day, to say thank you. */
  readonly bulkOrder: BulkOrder | null;
  readonly specialOrders: readonly Neighbour[];
  readonly wishes: readonly Wish[];
  readonly gardens: readonly VillageId[];
  readonly villagers: readonly VillagerId[];
}

export function awaitedIn(career: Career): Awaited {
  const { books, paper, town, villages } = career;
  return {
    bulkOrder: paper.bulkOrder,
    specialOrders: town.neighbours.filter(({ ordered }) => ordered),
    wishes: books.wishList,
    gardens: VILLAGE_IDS.filter((village) => gardenOf(career, village).stage && wantsOfGarden(career, village)),
    villagers: VILLAGER_IDS.filter(
      (id) => villages.parcels[id] || (villages.seen.includes(VILLAGERS[id].village) && hasRequest(career, id)),
    ),
  };
}
