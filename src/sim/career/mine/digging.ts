import { roll } from '../../luck.ts';
import { clamp } from '../../range.ts';
import { keysOf } from '../../table.ts';
import { ODDS_PER_PAGE } from '../content/book-settings.ts';
import { TOOLS, type Tool } from '../content/materials.ts';
import {
  ENCOUNTERS,
  type Encounter,
  HIDDEN_PLACES,
  MACHINES,
  type Machine,
  MINE_LEVELS,
  oreAt,
  SPIRITS,
} from '../content/mine-levels.ts';
import { unlessMine } from '../core/access.ts';
import { pagesFound } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { lackOf, spend } from '../core/cost.ts';
import { amend, type Draft } from '../core/draft.ts';
import { addToStore } from '../core/inventory.ts';
import { luckOf } from '../core/luck.ts';
import { type Approach, MINING } from '../core/mine.ts';
import type { Lack, Rules } from '../core/rule.ts';
import { findKeepsake } from '../core/town.ts';

export type DiggingAction =
  | { readonly type: 'descend'; readonly approach: Approach }
  | { readonly type: 'dig'; readonly level: number }
  | { readonly type: 'buildMachine'; readonly machine: Machine };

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

/** What bars the way to the next level. It stays until it has been got past. */
export function encounterAhead({ seed, mine }: Career): Encounter {
  const level = mine.depth + 1;
  const possible = keysOf(ENCOUNTERS).filter((id) => ENCOUNTERS[id].from <= level);
  return possible[Math.floor(roll(luckOf(seed, 0, 'mine'), level) * possible.length)] as Encounter;
}

/** The best that the owner has for this way past what lies ahead. */
export function toolFor(career: Career, approach: Approach): Tool | undefined {
  const kind = ENCOUNTERS[encounterAhead(career)][approach];
  return career.home.tools.filter((tool) => TOOLS[tool].kind === kind).sort((a, b) => TOOLS[b].odds - TOOLS[a].odds)[0];
}

/** Ana's pages tell the way down to her bunker. */
export function oddsFromPages(career: Career): number {
  return career.mine.depth < HIDDEN_PLACES.bunker ? pagesFound(career).length * ODDS_PER_PAGE : 0;
}

/** In whole percents, so that the odds shown are the odds rolled. */
export function oddsOf(career: Career, approach: Approach): number {
  const tool = toolFor(career, approach);
  const help = tool ? TOOLS[tool].odds : 0;
  const odds =
    MINING.approaches[approach].odds + help + oddsFromPages(career) - career.mine.depth * MINING.oddsLostPerLevel;
  return Math.round(clamp(odds, MINING.odds) * 100);
}

function arriveAt(career: Draft, level: number): void {
  const met = keysOf(SPIRITS).filter((id) => SPIRITS[id] === level);
  const spirits = [...career.mine.spirits, ...met.map((id) => ({ id, level: null, styles: [] }))];
  amend(career, 'mine', { depth: level, spirits });
  for (const place of keysOf(HIDDEN_PLACES)) if (HIDDEN_PLACES[place] === level) findKeepsake(career, place);
}

export const diggingRules: Rules<DiggingAction> = {
  descend: {
    whyNot: (career) =>
      unlessMine(career) ??
      (career.mine.depth >= MINE_LEVELS ? 'mineBottom' : lackOf(career, { energy: energyToDig(career) })),
    apply(career, { approach }) {
      const { depth, tries } = career.mine;
      const level = depth + 1;
      const passed = roll(luckOf(career.seed, career.day, 'mine'), tries) * 100 < oddsOf(career, approach);
      const ore = passed ? crushed(career, MINING.approaches[approach].ore) : 0;
      spend(career, 'town', { energy: energyToDig(career) });
      addToStore(career, oreAt(level), ore);
      amend(career, 'mine', { tries: tries + 1, lastDescent: { level, encounter: encounterAhead(career), ore } });
      if (passed) arriveAt(career, level);
    },
  },
  dig: {
    whyNot: (career, { level }) => unlessReached(career, level) ?? lackOf(career, { energy: energyToDig(career) }),
    apply(career, { level }) {
      spend(career, 'town', { energy: energyToDig(career) });
      addToStore(career, oreAt(level), crushed(career, MINING.digOre));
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
