import { roll } from '../../luck.ts';
import { keysOf } from '../../table.ts';
import {
  APPROACHES,
  type Approach,
  ENCOUNTERS,
  ENVELOPES,
  HIDDEN_PLACES,
  MACHINES,
  type Machine,
  MINE_LEVELS,
  oreAt,
  SPIRITS,
} from '../content/mine-levels.ts';
import { MINING } from '../content/mine-settings.ts';
import type { TitleId } from '../content/titles.ts';
import { unlessMine } from '../core/access.ts';
import { learnTraits } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { lackOf, spend } from '../core/cost.ts';
import { amend, type Draft } from '../core/draft.ts';
import { markDoneToday, unlessFirstToday } from '../core/home.ts';
import { fits } from '../core/judge.ts';
import { findKeepsake } from '../core/keepsakes.ts';
import { luckOf } from '../core/luck.ts';
import { grant } from '../core/reward.ts';
import type { Lack, Rules } from '../core/rule.ts';
import { encounterAt, oddsOf } from './odds.ts';

export type DiggingAction =
  | { readonly type: 'descend'; readonly approach: Approach }
  | { readonly type: 'readAloud'; readonly title: TitleId }
  /** Past all the easy levels that lie ahead. */
  | { readonly type: 'stroll' }
  | { readonly type: 'dig'; readonly level: number }
  | { readonly type: 'buildMachine'; readonly machine: Machine };

const STOPS: readonly number[] = [
  ...ENVELOPES,
  ...Object.values(HIDDEN_PLACES),
  ...Object.values(SPIRITS),
  MINE_LEVELS,
];

export function energyToDig({ mine }: Career): number {
  return mine.machines.includes('lift') ? MINING.energyWithLift : MINING.energy;
}

export function crushed({ mine }: Career, ore: number): number {
  return ore + (mine.machines.includes('crusher') ? MINING.crusherOre : 0);
}

export function unlessReached(career: Career, level: number): Lack | undefined {
  if (!Number.isInteger(level) || level < 1) return 'noSuchThing';
  return unlessMine(career) ?? (level > career.mine.depth ? { lacks: 'depth', amount: level } : undefined);
}

/** How many easy levels lie in a row ahead, down to the first that has something to see. */
export function easyLevels(career: Career): number {
  const { depth } = career.mine;
  const isEasy = (level: number): boolean =>
    level <= MINE_LEVELS && APPROACHES.some((approach) => oddsOf(career, approach, level) >= MINING.easy.percent);
  let count = 0;
  while (isEasy(depth + count + 1) && !(count && STOPS.includes(depth + count))) count++;
  return count;
}

export function energyToStroll(career: Career): number {
  return Math.round(easyLevels(career) * energyToDig(career) * MINING.easy.energy);
}

function unlessWayDown(career: Career, energy: number): Lack | undefined {
  return unlessMine(career) ?? (career.mine.depth >= MINE_LEVELS ? 'mineBottom' : lackOf(career, { energy }));
}

function arriveAt(career: Draft, level: number): void {
  const met = keysOf(SPIRITS).filter((id) => SPIRITS[id] === level);
  const spirits = [...career.mine.spirits, ...met.map((id) => ({ id, level: null, styles: [] }))];
  amend(career, 'mine', { depth: level, spirits });
  for (const place of keysOf(HIDDEN_PLACES)) if (HIDDEN_PLACES[place] === level) findKeepsake(career, place);
  // Each instalment is pinned up in the shop, and someone keeps coming back for the next.
  if (ENVELOPES.includes(level)) grant(career, { loyalReaders: 1 });
}

/** One try at the next level, which fails if it yields no ore. */
function settle(career: Draft, yielded: number): void {
  const { depth, tries } = career.mine;
  const level = depth + 1;
  const ore = yielded && crushed(career, yielded);
  grant(career, { things: { [oreAt(level)]: ore } });
  amend(career, 'mine', { tries: tries + 1, lastDescent: { level, encounter: encounterAt(career), ore } });
  if (ore) arriveAt(career, level);
}

export const diggingRules: Rules<DiggingAction> = {
  descend: {
    whyNot: (career) => unlessWayDown(career, energyToDig(career)),
    apply(career, { approach }) {
      const passed = roll(luckOf(career.seed, career.day, 'mine'), career.mine.tries) * 100 < oddsOf(career, approach);
      spend(career, 'town', { energy: energyToDig(career) });
      settle(career, passed ? MINING.ore[approach] : 0);
    },
  },
  readAloud: {
    whyNot: (career, { title }) =>
      career.books.table.includes(title)
        ? (unlessFirstToday(career, 'readAloud') ?? unlessWayDown(career, energyToDig(career)))
        : 'noSuchThing',
    apply(career, { title }) {
      const pleases = fits({ all: [ENCOUNTERS[encounterAt(career)].book] }, title);
      spend(career, 'town', { energy: energyToDig(career) });
      markDoneToday(career, 'readAloud');
      learnTraits(career, title);
      settle(career, pleases ? MINING.ore.bold : 0);
    },
  },
  stroll: {
    whyNot: (career) =>
      unlessWayDown(career, energyToStroll(career)) ?? (easyLevels(career) > 1 ? undefined : 'notEasy'),
    apply(career) {
      const levels = easyLevels(career);
      spend(career, 'town', { energy: energyToStroll(career) });
      for (let passed = 0; passed < levels; passed++) settle(career, MINING.ore.careful);
    },
  },
  dig: {
    whyNot: (career, { level }) => unlessReached(career, level) ?? lackOf(career, { energy: energyToDig(career) }),
    apply(career, { level }) {
      spend(career, 'town', { energy: energyToDig(career) });
      grant(career, { things: { [oreAt(level)]: crushed(career, MINING.digOre) } });
    },
  },
  buildMachine: {
    whyNot: (career, { machine }) =>
      career.mine.machines.includes(machine)
        ? 'alreadyOwned'
        : (unlessReached(career, MACHINES[machine].depth) ?? lackOf(career, MACHINES[machine])),
    apply(career, { machine }) {
      spend(career, 'town', MACHINES[machine]);
      amend(career, 'mine', { machines: [...career.mine.machines, machine] });
    },
  },
};
