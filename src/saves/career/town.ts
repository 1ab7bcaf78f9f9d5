import { SHELF_IDS } from '../../sim/career/content/goods.ts';
import { RESIDENT_IDS, type ResidentId } from '../../sim/career/content/residents.ts';
import { SUITOR_IDS } from '../../sim/career/content/scenes/neighbours.ts';
import { TITLE_IDS } from '../../sim/career/content/titles.ts';
import type { Courtship, Door, Neighbour, Town } from '../../sim/career/core/town.ts';
import { COURTSHIP_STEPS, STORY_STAGES, TOPICS } from '../../sim/career/core/town.ts';
import { count, list, oneOf, record, type Schema } from '../schema.ts';
import { few } from './bounds.ts';
import { orNull, sparse } from './schema.ts';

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

const book = orNull(oneOf(TITLE_IDS));

const door = record<Door>({
  topic: oneOf(TOPICS),
  chats: count,
  book,
  bookTold: book,
  bookToldOn: count,
  storyTold: oneOf(STORY_STAGES),
});

export const town: Schema<Town> = record<Town>(
  {
    houses: few,
    neighbours: list(neighbour),
    doors: sparse(RESIDENT_IDS, door),
    courtship: orNull(record<Courtship>({ resident: oneOf(SUITOR_IDS), awaits: oneOf(COURTSHIP_STEPS) })),
    spouse: orNull(resident),
    visitsAlone: orNull(count),
    greetedOn: count,
  },
  ({ houses, neighbours, courtship, spouse }) =>
    neighbours.length <= houses &&
    neighbours.every(({ id }, index) => id === RESIDENT_IDS[index]) &&
    [spouse, courtship?.resident].every((one) => !one || neighbours.some(({ id }) => id === one)),
);
