// The careers that the Karier measures start from, all reached by legal play.
import type { CareerAction } from '../../src/sim/career/actions.ts';
import { EXTENSION_IDS } from '../../src/sim/career/content/extensions.ts';
import { DAY_MINUTES, HOUR } from '../../src/sim/career/content/settings.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { MOST_VISITORS, visitorsToday } from '../../src/sim/career/shop/traffic.ts';
import { type CareerSave, start, step } from '../../src/sim/career/step.ts';
import type { Watcher } from '../balance/hand.ts';
import { CAREFUL, KEEN, live, type Player } from '../balance/players.ts';

const SEED = 1;
/** Long enough for the keen player to have bought and built everything. */
const GROWN_BY_DAY = 200;
/** What must be left of the day for the clock to run through a measure. */
const HOURS_LEFT = 3;

/** Plays until the given day, showing `watch` every action with the save as it stood that morning. */
function playUntil(
  player: Player,
  day: number,
  watch?: (morning: CareerSave, ...seen: Parameters<Watcher>) => void,
): CareerSave {
  let save = start(SEED);
  live(player, SEED, day, (after, action, before, happened) => {
    watch?.(save, after, action, before, happened);
    if (action.type !== 'sleep') return;
    const woken = step({ ...save, career: before }, action);
    if (woken.ok) save = woken.state;
  });
  if (save.career.day !== day) throw new Error(`The career ended on day ${save.career.day}, before day ${day}.`);
  return save;
}

const mornings = new Map<number, CareerSave>();

export function morningOf(day: number): CareerSave {
  const save = mornings.get(day) ?? playUntil(CAREFUL, day);
  mornings.set(day, save);
  return save;
}

export interface BusiestDay {
  readonly morning: Career;
  /** All that the player did, until closing. */
  readonly actions: readonly CareerAction[];
  /** The moment with the most customers in the shop. */
  readonly rush: CareerSave;
}

function findBusiestDay(): BusiestDay {
  let found: { morning: Career; actions: CareerAction[]; rush: CareerSave } | undefined;
  const crowd = (career: Career): number => career.today.customers.length;
  let actions: CareerAction[] = [];
  let rush: Career | undefined;
  playUntil(KEEN, GROWN_BY_DAY, (save, after, action, before) => {
    if (before.today.closed) return;
    actions.push(action);
    const inTime = after.today.minute <= DAY_MINUTES - HOURS_LEFT * HOUR;
    if (inTime && (!rush || crowd(after) > crowd(rush))) rush = after;
    if (!after.today.closed) return;
    const isGrown = save.career.growth.extensions.length === EXTENSION_IDS.length;
    if (
      rush &&
      isGrown &&
      visitorsToday(rush) === MOST_VISITORS &&
      crowd(rush) >= (found ? crowd(found.rush.career) : 0)
    ) {
      found = { morning: save.career, actions, rush: { ...save, career: rush } };
    }
    [actions, rush] = [[], undefined];
  });
  if (!found) throw new Error('No day of the fully grown shop reached the highest traffic.');
  return found;
}

let busiest: BusiestDay | undefined;

/** Of the fully grown shop's days at the highest traffic that the rules allow, the one with the biggest crowd. */
export function busiestDay(): BusiestDay {
  busiest ??= findBusiestDay();
  return busiest;
}
