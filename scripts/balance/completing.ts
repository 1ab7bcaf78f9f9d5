import { ACHIEVEMENT_IDS } from '../../src/sim/career/content/achievements.ts';
import { APPLIANCES } from '../../src/sim/career/content/dishes.ts';
import { KEEPSAKES } from '../../src/sim/career/content/keepsakes.ts';
import { HIDDEN_PLACES, MINE_LEVELS } from '../../src/sim/career/content/mine-levels.ts';
import { LAST_QUEST, QUEST_IDS } from '../../src/sim/career/content/quests.ts';
import { RESIDENT_IDS } from '../../src/sim/career/content/residents.ts';
import { RIDDLES } from '../../src/sim/career/content/riddles.ts';
import { DECOR, ROOM_PRICES } from '../../src/sim/career/content/rooms.ts';
import { SUITOR_IDS } from '../../src/sim/career/content/scenes/neighbours.ts';
import { MARRIAGE } from '../../src/sim/career/content/town-settings.ts';
import { nextTier, UPGRADE_IDS } from '../../src/sim/career/content/upgrades.ts';
import { VILLAGER_IDS, VILLAGERS, type VillagerId } from '../../src/sim/career/content/villagers.ts';
import { VILLAGE_IDS, VILLAGES, WORKS } from '../../src/sim/career/content/villages.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { fits } from '../../src/sim/career/core/judge.ts';
import { neighbourOf } from '../../src/sim/career/core/town.ts';
import { hasAchieved } from '../../src/sim/career/goals/achievements.ts';
import { priceOfDivorce } from '../../src/sim/career/town/marriage.ts';
import { deliveredTo, sendable, wantsOfVillager } from '../../src/sim/career/villages/parcels.ts';
import { keysOf } from '../../src/sim/table.ts';
import { collect, fetchFromVillages } from './advising.ts';
import type { Hand } from './hand.ts';
import { SUPPER, sendCart } from './making.ts';
import { buy, buyBed, fundHouse, makeFriends, pursueQuests } from './questing.ts';
import { playScene } from './scenes.ts';

function stillAsking(career: Career): VillagerId[] {
  return VILLAGER_IDS.filter((id) => deliveredTo(career, id).length < VILLAGERS[id].requests.length);
}

/** Whatever a career has yet to reach, by name. */
export function unreached(career: Career): string[] {
  const { home, goals, villages, mine } = career;
  return [
    ...QUEST_IDS.filter((id) => !goals.quests.includes(id)),
    ...keysOf(ROOM_PRICES).filter((room) => !home.rooms.includes(room)),
    ...RESIDENT_IDS.filter((id) => neighbourOf(career, id)?.story !== 'seenThrough'),
    ...KEEPSAKES.filter((keepsake) => !home.keepsakes.includes(keepsake)),
    ...keysOf(APPLIANCES).filter((id) => !home.appliances.includes(id)),
    ...keysOf(WORKS).filter((id) => !villages.works.includes(id)),
    ...keysOf(HIDDEN_PLACES).filter((id) => !mine.solved.includes(id)),
    ...stillAsking(career),
    ...(mine.depth < MINE_LEVELS ? ['the bottom of the mine'] : []),
    ...ACHIEVEMENT_IDS.filter((id) => !hasAchieved(career, id)),
  ];
}

function buyTheRest(hand: Hand): void {
  for (const { id: shelf, tiers } of hand.career.shelves) {
    for (const upgrade of UPGRADE_IDS)
      buy(hand, nextTier(tiers, upgrade)?.price ?? 0, { type: 'upgrade', shelf, upgrade });
  }
  keysOf(DECOR).forEach((decor, place) => {
    buy(hand, DECOR[decor], { type: 'placeDecor', decor, place });
  });
  for (const appliance of keysOf(APPLIANCES))
    buy(hand, APPLIANCES[appliance].price, { type: 'buyAppliance', appliance });
  for (const landmark of keysOf(WORKS)) buy(hand, WORKS[landmark].price, { type: 'putToWork', landmark });
  if (!hand.career.mine.papermaker) hand.try({ type: 'seatAtBench', spirit: 'karto' });
  hand.try({ type: 'hire' });
  fundHouse(hand);
}

/** Like an adviser, a scripted player is told which book fits, and a riddle's answer. */
function answerEveryone(hand: Hand): void {
  for (const place of keysOf(RIDDLES)) hand.try({ type: 'solve', place, answer: RIDDLES[place].answer });
  for (const villager of stillAsking(hand.career)) {
    const title = sendable(hand.career, villager).find((one) => fits(wantsOfVillager(hand.career, villager), one));
    const { village } = VILLAGERS[villager];
    if (title && hand.try({ type: 'packParcel', villager, title }) && hand.career.today.closed) {
      hand.try({ type: 'planTrip', village, book: VILLAGES[village].likes });
    }
  }
}

/** One line of quests opens only with a divorce, and that only after a wedding. */
function marryAndPart(hand: Hand): void {
  const { spouse, visitsAlone, courtship } = hand.career.town;
  if (visitsAlone !== null) return;
  if (courtship) {
    const { resident, awaits } = courtship;
    if (awaits === 'papers') buy(hand, MARRIAGE.fee, { type: 'marry', resident });
    else playScene(hand, `${awaits === 'wedding' ? 'nikah' : 'lamaran'}-${resident}`);
  } else if (spouse) {
    buy(hand, priceOfDivorce(hand.career), { type: 'divorce' });
  } else {
    const resident = SUITOR_IDS[0];
    hand.try({ type: 'visit', resident });
    playScene(hand, `pinang-${resident}`);
  }
}

/** Follows the journal, and the catalogue's hints: boxes, villages, new residents and the mine. */
export function pursueTitles(hand: Hand): void {
  collect(hand);
  if (hand.career.today.closed) hand.try({ type: 'arrangeTable' });
  fetchFromVillages(hand);
  if (hand.career.goals.quests.includes(LAST_QUEST)) fundHouse(hand);
  pursueQuests(hand);
}

/** Follows the journal to the ending, and then goes after everything else. */
export function pursueEverything(hand: Hand): void {
  if (hand.career.goals.quests.includes(LAST_QUEST)) {
    buyBed(hand, 'king');
    buyTheRest(hand);
    marryAndPart(hand);
    answerEveryone(hand);
    makeFriends(hand, RESIDENT_IDS.length);
    if (hand.career.villages.seen.length < VILLAGE_IDS.length) sendCart(hand);
    for (const village of VILLAGE_IDS) hand.try({ type: 'lookInto', village });
    if (!hasAchieved(hand.career, 'handmade') || !hasAchieved(hand.career, 'homeCook')) {
      hand.try({ type: 'cook', dish: SUPPER.id });
      hand.try({ type: 'keep', thing: SUPPER.id, kept: false });
    }
  }
  pursueTitles(hand);
}
