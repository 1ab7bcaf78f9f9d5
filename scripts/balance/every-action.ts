import type { CareerAction } from '../../src/sim/career/actions.ts';
import { BREWS } from '../../src/sim/career/content/brews.ts';
import { APPLIANCES, DISHES } from '../../src/sim/career/content/dishes.ts';
import { BOOK_IDS } from '../../src/sim/career/content/goods.ts';
import { APPROACHES, MACHINES, SEAMS, SPIRITS } from '../../src/sim/career/content/mine-levels.ts';
import { PASTRIES, SPECIALS } from '../../src/sim/career/content/pastries.ts';
import { QUEST_IDS } from '../../src/sim/career/content/quests.ts';
import { RECIPES } from '../../src/sim/career/content/recipes.ts';
import { RESIDENT_IDS } from '../../src/sim/career/content/residents.ts';
import { RIDDLES } from '../../src/sim/career/content/riddles.ts';
import { BEDS, DECOR, OUTFITS, ROOM_PRICES } from '../../src/sim/career/content/rooms.ts';
import { STYLES } from '../../src/sim/career/content/styles.ts';
import { isRare, TITLE_IDS, titlesFrom } from '../../src/sim/career/content/titles.ts';
import { VILLAGER_IDS } from '../../src/sim/career/content/villagers.ts';
import { VILLAGE_IDS, WORKS } from '../../src/sim/career/content/villages.ts';
import { keysOf } from '../../src/sim/table.ts';

const each = <T>(items: readonly T[], of: (item: T, index: number) => CareerAction[]): CareerAction[] =>
  items.flatMap(of);
const levels = Object.values(SEAMS);
const someDishes = DISHES.filter((_, index) => index % 50 === 0);

/** Every kind of thing that can be done at home and in town, and the orders that stock it. None moves the clock. */
export const OFF_THE_CLOCK: readonly CareerAction[] = [
  { type: 'fundHouse' },
  { type: 'divorce' },
  { type: 'unstyle' },
  { type: 'stroll' },
  { type: 'shower' },
  { type: 'repair', shelf: 'kids' },
  { type: 'seatAtBench', spirit: 'ijah' },
  { type: 'stow', thing: 'bookmark', stowed: true },
  { type: 'stow', thing: 'bookmark', stowed: false },
  { type: 'buyBox', offer: 2 },
  { type: 'takeFromBox' },
  { type: 'arrangeTable' },
  { type: 'answerHeadline', accepted: true },
  { type: 'buyLot' },
  { type: 'fillBulkOrder' },
  { type: 'sendBirthdayBook' },
  { type: 'extendShop', extension: 'kidsCorner' },
  { type: 'hostReadingEvening', guest: 'mbahJum', titles: titlesFrom('start').slice(0, 3), snack: null },
  ...each(titlesFrom('start'), (title, place) => [
    { type: 'read', title },
    { type: 'putOnTable', title, place },
    { type: 'readAloud', title },
    { type: 'bind', brew: 'ink.copper.soot', title },
    ...each(VILLAGER_IDS.slice(place, place + 1), (villager) => [{ type: 'packParcel', villager, title }]),
  ]),
  ...each(TITLE_IDS.filter(isRare), (title) => [{ type: 'mend', title }]),
  ...each(keysOf(RECIPES), (recipe) => [{ type: 'craft', recipe }]),
  ...each(someDishes, ({ id }) => [
    { type: 'cook', dish: id },
    { type: 'eat', food: id },
    { type: 'setOutTreat', dish: id },
    { type: 'keep', thing: id, kept: false },
  ]),
  ...each(BREWS, ({ id, tint }) => (tint === 'soot' ? [{ type: 'brew', brew: id }] : [])),
  ...each(keysOf(APPLIANCES), (appliance) => [{ type: 'buyAppliance', appliance }]),
  ...each(keysOf(WORKS), (landmark) => [{ type: 'putToWork', landmark }]),
  ...each(keysOf(RIDDLES), (place) => [
    { type: 'solve', place, answer: RIDDLES[place].answer },
    { type: 'readCards', place },
  ]),
  ...each(keysOf(BEDS), (bed) => [{ type: 'buyBed', bed }]),
  ...each(keysOf(ROOM_PRICES), (room) => [{ type: 'buildRoom', room }]),
  ...each(keysOf(DECOR), (decor, index) => [{ type: 'placeDecor', decor, place: (index * 5) % 13 }]),
  ...each(OUTFITS.top, (top) => [{ type: 'dress', outfit: { top, cloth: 'batik', colour: 'teal' } }]),
  ...each(keysOf(PASTRIES), (pastry) => [
    { type: 'buyPastry', pastry },
    { type: 'eat', food: pastry },
  ]),
  ...each(keysOf(SPECIALS), (special) => [{ type: 'buySpecial', special }]),
  ...each(keysOf(STYLES), (style) => [
    { type: 'restyle', style },
    { type: 'restyleSpirit', spirit: 'karto', style },
  ]),
  ...each(RESIDENT_IDS, (resident) => [
    { type: 'visit', resident },
    { type: 'give', resident, gift: 'cake' },
    { type: 'enterPrivateRoom', resident },
    { type: 'doFavour', resident },
    { type: 'fillOrder', resident },
    { type: 'marry', resident },
  ]),
  ...each(BOOK_IDS, (shelf) => [{ type: 'order', shelf, quantity: 30 }]),
  ...each(VILLAGE_IDS, (village) => [
    { type: 'planTrip', village, book: 'novel' },
    { type: 'lookInto', village },
    { type: 'buildGarden', village },
    { type: 'sendCrate', village, title: 'sleepyBuffalo' },
  ]),
  ...each(QUEST_IDS, (quest) => [{ type: 'finishQuest', quest }]),
  ...each(APPROACHES, (approach) => [{ type: 'descend', approach }]),
  ...each(levels, (level) => [{ type: 'dig', level }]),
  ...each(keysOf(MACHINES), (machine) => [{ type: 'buildMachine', machine }]),
  ...each(keysOf(SPIRITS), (spirit, index) => [{ type: 'assignSpirit', spirit, level: levels[index] ?? null }]),
];
