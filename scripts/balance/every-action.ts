import type { CareerAction } from '../../src/sim/career/actions.ts';
import { BREWS } from '../../src/sim/career/content/brews.ts';
import { APPLIANCES, DISHES } from '../../src/sim/career/content/dishes.ts';
import { PIECE_IDS } from '../../src/sim/career/content/furniture.ts';
import { BOOK_IDS } from '../../src/sim/career/content/goods.ts';
import { APPROACHES, MACHINES, SEAMS, SPIRITS } from '../../src/sim/career/content/mine-levels.ts';
import { PASTRIES, SPECIALS } from '../../src/sim/career/content/pastries.ts';
import { QUEST_IDS } from '../../src/sim/career/content/quests.ts';
import { RECIPES } from '../../src/sim/career/content/recipes.ts';
import { RESIDENT_IDS } from '../../src/sim/career/content/residents.ts';
import { RIDDLES } from '../../src/sim/career/content/riddles.ts';
import { BEDS, DECOR, OUTFITS, ROOM_PRICES } from '../../src/sim/career/content/rooms.ts';
import { SECTION_IDS } from '../../src/sim/career/content/sections.ts';
import { STYLES } from '../../src/sim/career/content/styles.ts';
import { isRare, TITLE_IDS, titlesFrom } from '../../src/sim/career/content/titles.ts';
import { UPGRADE_IDS } from '../../src/sim/career/content/upgrades.ts';
import { VILLAGER_IDS } from '../../src/sim/career/content/villagers.ts';
import { VILLAGE_IDS, WORKS } from '../../src/sim/career/content/villages.ts';
import { blankCareer, type Career } from '../../src/sim/career/core/career.ts';
import { thingsIn } from '../../src/sim/career/core/inventory.ts';
import { SCENE_IDS, SCENES } from '../../src/sim/career/scenes/all.ts';
import { keysOf } from '../../src/sim/table.ts';

type ActionType = CareerAction['type'];
type Details<Type extends ActionType> = Omit<CareerAction & { readonly type: Type }, 'type'>;

const ONCE = [{}];
const BOTH = [true, false];
const LEVELS = Object.values(SEAMS);
const SOME_DISHES = DISHES.filter((_, index) => index % 50 === 0).map(({ id }) => id);
const STARTERS = titlesFrom('start');
const RESIDENTS = RESIDENT_IDS.map((resident) => ({ resident }));
const VILLAGES = VILLAGE_IDS.map((village) => ({ village }));

/** Keyed by type, so that the compiler asks for the examples of a new action. */
function examplesFor({ books, home, shelves, today }: Career): { [Type in ActionType]: readonly Details<Type>[] } {
  const held = thingsIn(home.store).slice(0, 6);
  const built = shelves.map(({ id }) => ({ shelf: id }));
  return {
    tick: [{ minutes: 1 }, { minutes: 45 }],
    holdDoor: BOTH.map((isHeld) => ({ held: isHeld })),
    close: ONCE,
    hurry: [{}, { minutes: 7 }],
    sleep: ONCE,

    order: BOOK_IDS.map((shelf) => ({ shelf, quantity: 30 })),

    setStandingOrder: built.map((shelf) => ({ ...shelf, count: 12 })),
    orderItself: BOTH.map((isOn) => ({ isOn })),
    setMarkup: [20, 160].map((markup) => ({ shelf: 'novel', markup })),
    fill: built,
    serve: ONCE,
    stayAtTill: BOTH.map((stays) => ({ stays })),

    recommend: today.askers.flatMap((ask) => books.table.map((title) => ({ ask, title }))),
    promiseToLook: today.askers.map((ask) => ({ ask })),
    askQuestion: today.askers.map((ask) => ({ ask, question: 0 })),
    putOnTable: STARTERS.map((title, place) => ({ title, place })),
    arrangeTable: ONCE,
    buyBox: [{ offer: 2 }],
    takeFromBox: ONCE,
    read: books.known.slice(-9).map((title) => ({ title })),
    mend: TITLE_IDS.filter(isRare).map((title) => ({ title })),
    putAwayGreeting: ONCE,
    planReadingEvening: [{ guest: 'nilam', titles: ['lighthouse'], snack: null }],
    hostReadingEvening: [{ guest: 'mbahJum', titles: STARTERS.slice(0, 3), snack: null }],

    upgrade: UPGRADE_IDS.map((upgrade) => ({ shelf: 'kids', upgrade })),
    buildSection: SECTION_IDS.map((section) => ({ section })),
    hire: ONCE,
    letGo: ONCE,
    setCampaign: [{ campaign: 0 }, { campaign: 1 }],
    placePiece: PIECE_IDS.slice(0, 3).map((piece, place) => ({ piece, place })),
    extendShop: [{ extension: 'kidsCorner' }],

    craft: keysOf(RECIPES).map((recipe) => ({ recipe })),
    repair: [{ shelf: 'kids' }],
    brew: BREWS.filter(({ tint }) => tint === 'soot').map(({ id }) => ({ brew: id })),
    bind: STARTERS.map((title) => ({ brew: 'ink.copper.soot', title })),
    cook: SOME_DISHES.map((dish) => ({ dish })),
    setOutTreat: SOME_DISHES.map((dish) => ({ dish })),
    eat: [...SOME_DISHES, ...keysOf(PASTRIES)].map((food) => ({ food })),
    keep: SOME_DISHES.map((thing) => ({ thing, kept: false })),
    buyAppliance: keysOf(APPLIANCES).map((appliance) => ({ appliance })),
    stow: BOTH.flatMap((stowed) => ['bookmark' as const, ...held].map((thing) => ({ thing, stowed }))),
    stowNote: BOTH.flatMap((stowed) => books.notes.slice(0, 2).map(({ ask, day }) => ({ ask, day, stowed }))),
    buyBed: keysOf(BEDS).map((bed) => ({ bed })),
    buildRoom: keysOf(ROOM_PRICES).map((room) => ({ room })),
    placeDecor: keysOf(DECOR).map((decor, index) => ({ decor, place: (index * 5) % 13 })),
    dress: OUTFITS.top.map((top) => ({ outfit: { top, cloth: 'batik', colour: 'teal' } })),

    fundHouse: ONCE,
    visit: RESIDENTS,
    give: RESIDENTS.map((resident) => ({ ...resident, gift: 'cake' })),
    enterPrivateRoom: RESIDENTS,
    doFavour: RESIDENTS,
    fillOrder: RESIDENTS,
    sendBirthdayBook: ONCE,
    marry: RESIDENTS,
    divorce: ONCE,
    buyPastry: keysOf(PASTRIES).map((pastry) => ({ pastry })),
    buySpecial: keysOf(SPECIALS).map((special) => ({ special })),
    restyle: keysOf(STYLES).map((style) => ({ style })),
    unstyle: ONCE,
    finishQuest: QUEST_IDS.map((quest) => ({ quest })),
    beginScene: SCENE_IDS.map((scene) => ({ scene })),
    turnToLine: SCENE_IDS.map((scene) => ({ scene, line: 2 })),
    replyInScene: SCENE_IDS.flatMap((scene) => {
      const { choice } = SCENES[scene];
      return choice && 'replies' in choice ? choice.replies.map((reply) => ({ scene, reply })) : [];
    }),
    offerInScene: SCENE_IDS.map((scene) => ({ scene, book: 'nightTrain' })),
    endScene: SCENE_IDS.map((scene) => ({ scene })),

    planTrip: VILLAGES.map((village) => ({ ...village, book: 'novel' })),
    lookInto: VILLAGES,
    putToWork: keysOf(WORKS).map((landmark) => ({ landmark })),
    packParcel: VILLAGER_IDS.map((villager, index) => ({ villager, title: STARTERS[index] ?? 'potBand' })),
    buildGarden: VILLAGES,
    packCrate: VILLAGES.map((village) => ({ ...village, title: 'sleepyBuffalo' })),
    sendCrate: VILLAGES.map((village) => ({ ...village, title: 'sleepyBuffalo' })),

    descend: APPROACHES.map((approach) => ({ approach })),
    readAloud: STARTERS.map((title) => ({ title })),
    stroll: ONCE,
    dig: LEVELS.map((level) => ({ level })),
    buildMachine: keysOf(MACHINES).map((machine) => ({ machine })),
    assignSpirit: keysOf(SPIRITS).map((spirit, index) => ({ spirit, level: LEVELS[index] ?? null })),
    seatAtBench: [{ spirit: 'ijah' }],
    restyleSpirit: keysOf(STYLES).map((style) => ({ spirit: 'karto', style })),
    solve: keysOf(RIDDLES).map((place) => ({ place, answer: RIDDLES[place].answer })),
    readCards: keysOf(RIDDLES).map((place) => ({ place })),
    shower: ONCE,

    answerHeadline: BOTH.map((accepted) => ({ accepted })),
    buyLot: ONCE,
    fillBulkOrder: ONCE,

    name: [{ what: 'shop', name: 'Pustaka Kita' }],
    chooseLook: [{ part: 'walls', look: 'guava' }],
  };
}

export const ACTION_TYPES: readonly ActionType[] = keysOf(examplesFor(blankCareer(0)));
const OF_THE_CLOCK: readonly ActionType[] = ['tick', 'holdDoor', 'close', 'hurry', 'sleep'];

/** Examples of every action, for this career. The rules will refuse many. */
export function everyAction(career: Career): CareerAction[] {
  const examples = examplesFor(career);
  return ACTION_TYPES.flatMap((type) => examples[type].map((details) => ({ type, ...details }) as CareerAction));
}

export function offTheClock(career: Career): CareerAction[] {
  return everyAction(career).filter(({ type }) => !OF_THE_CLOCK.includes(type));
}
