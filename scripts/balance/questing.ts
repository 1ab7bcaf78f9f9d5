import type { CareerAction } from '../../src/sim/career/actions.ts';
import { HOME } from '../../src/sim/career/content/home-settings.ts';
import { MINE_TOOLS, type Ore } from '../../src/sim/career/content/materials.ts';
import { MACHINES, SEAMS } from '../../src/sim/career/content/mine-levels.ts';
import { PASTRIES } from '../../src/sim/career/content/pastries.ts';
import { QUESTS } from '../../src/sim/career/content/quests.ts';
import { RECIPES } from '../../src/sim/career/content/recipes.ts';
import { BEDS, type Bed, type ExtraRoom, ROOM_PRICES } from '../../src/sim/career/content/rooms.ts';
import { TOWN } from '../../src/sim/career/content/town-settings.ts';
import { isMet, type Measure } from '../../src/sim/career/goals/measures.ts';
import { journalOf } from '../../src/sim/career/goals/quests.ts';
import { likelierApproach } from '../../src/sim/career/mine/leads.ts';
import { spareMoney } from '../../src/sim/career/shop/bills.ts';
import { costOfFavour } from '../../src/sim/career/town/friendship.ts';
import { priceOfNextHouse } from '../../src/sim/career/town/houses.ts';
import { keysOf } from '../../src/sim/table.ts';
import type { Hand } from './hand.ts';
import { canPay, craft, gather, sendCart } from './making.ts';
import { playDueScenes } from './scenes.ts';

export function buy(hand: Hand, price: number, action: CareerAction): boolean {
  return price <= spareMoney(hand.career) && hand.spend(action);
}

export function buyBed(hand: Hand, bed: Bed): void {
  buy(hand, BEDS[bed].price, { type: 'buyBed', bed });
}

function hasRoom(hand: Hand, room: ExtraRoom): boolean {
  return hand.career.home.rooms.includes(room) || buy(hand, ROOM_PRICES[room], { type: 'buildRoom', room });
}

export function fundHouse(hand: Hand): void {
  const { houses, neighbours } = hand.career.town;
  if (houses === neighbours.length) buy(hand, priceOfNextHouse(hand.career), { type: 'fundHouse' });
}

/** Calls on those who are in and whose story is unfinished, with a cake where one is due. */
export function makeFriends(hand: Hand, most: number): void {
  const unfinished = hand.career.town.neighbours.filter(({ story }) => story !== 'seenThrough');
  for (const { id: resident, hearts } of unfinished.slice(0, most)) {
    hand.try({ type: 'visit', resident });
    if (!hand.career.home.store.cake) buy(hand, PASTRIES.cake.price, { type: 'buyPastry', pastry: 'cake' });
    if (hearts < TOWN.hearts.max) hand.try({ type: 'give', resident, gift: 'cake' });
    if (hand.try({ type: 'enterPrivateRoom', resident }) && canPay(hand, costOfFavour(resident))) {
      hand.try({ type: 'doFavour', resident });
    }
  }
}

function goDown(hand: Hand): void {
  const hasOreFor = (needs = {}): boolean =>
    Object.keys(needs).every((ore) => SEAMS[ore as Ore] <= hand.career.mine.depth);
  for (const machine of keysOf(MACHINES)) {
    const { depth, machines } = hand.career.mine;
    if (!machines.includes(machine) && depth >= MACHINES[machine].depth && canPay(hand, MACHINES[machine])) {
      hand.try({ type: 'buildMachine', machine });
    }
  }
  for (const tool of keysOf(MINE_TOOLS)) {
    if (!hand.career.home.tools.includes(tool) && hasOreFor(RECIPES[tool].needs)) craft(hand, tool);
  }
  while (hand.try({ type: 'stroll' }) || hand.try({ type: 'descend', approach: likelierApproach(hand.career) }));
  for (const { id, level } of hand.career.mine.spirits) {
    if (!level && id !== hand.career.mine.papermaker)
      hand.try({ type: 'assignSpirit', spirit: id, level: hand.career.mine.depth });
  }
}

/** What a player does about each goal. The rest come of running the shop. */
const PURSUITS: { readonly [Of in Measure]?: (hand: Hand) => unknown } = {
  crafted: (hand) => craft(hand, 'bookmark'),
  bed: (hand) => buyBed(hand, 'wooden'),
  lantern: (hand) => craft(hand, 'lantern'),
  cooked: (hand) => hasRoom(hand, 'kitchen') && gather(hand, { dish: 1 }),
  brewed: (hand) => hasRoom(hand, 'cellar') && gather(hand, { ink: 1 }),
  residents: fundHouse,
  gifted: (hand) => makeFriends(hand, 1),
  stories: (hand) => makeFriends(hand, 1),
  visitsAlone: (hand) => hand.career.town.neighbours.map(({ id }) => hand.try({ type: 'visit', resident: id })),
  villages: sendCart,
  depth: goDown,
};

function eatIfTired(hand: Hand): void {
  const { energy, meals, store } = hand.career.home;
  if (energy > HOME.energy.max - PASTRIES.cake.energy || meals >= HOME.mealsADay) return;
  if (!store.cake) buy(hand, PASTRIES.cake.price, { type: 'buyPastry', pastry: 'cake' });
  hand.try({ type: 'eat', food: 'cake' });
}

/** Does what the journal shows, fills the orders of friends, and sits through whatever scene is due. */
export function pursueQuests(hand: Hand): void {
  eatIfTired(hand);
  for (const { id, ordered } of hand.career.town.neighbours) if (ordered) hand.try({ type: 'fillOrder', resident: id });
  for (const quest of journalOf(hand.career)) {
    const { goals, needs = {} } = QUESTS[quest];
    for (const goal of goals) if (!isMet(hand.career, goal)) PURSUITS[goal.of]?.(hand);
    gather(hand, needs);
    hand.try({ type: 'finishQuest', quest });
  }
  playDueScenes(hand);
}
