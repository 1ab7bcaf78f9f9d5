import { roll } from '../../luck.ts';
import { clamp } from '../../range.ts';
import { best, keysOf } from '../../table.ts';
import { ODDS_PER_PAGE } from '../content/book-settings.ts';
import { MINE_TOOLS, type MineTool } from '../content/materials.ts';
import { type Approach, ENCOUNTERS, type Encounter, HIDDEN_PLACES, MINE_LEVELS } from '../content/mine-levels.ts';
import { MINING } from '../content/mine-settings.ts';
import { BUNKER } from '../content/riddles.ts';
import { pagesFound } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { luckOf, pickIfAny } from '../core/luck.ts';

/** What bars the way to a level, which is the next unless given. It stays until it has been got past. */
export function encounterAt({ seed, mine }: Career, level: number = mine.depth + 1): Encounter {
  const possible = keysOf(ENCOUNTERS).filter(
    (id) => ENCOUNTERS[id].from <= level && Math.min(level, MINE_LEVELS) <= ENCOUNTERS[id].to,
  );
  return pickIfAny(possible, roll(luckOf(seed, 0, 'mine'), level)) as Encounter;
}

/** The best that the owner has for this way past. */
export function toolFor({ home }: Career, encounter: Encounter, approach: Approach): MineTool | undefined {
  const kind = ENCOUNTERS[encounter][approach];
  const owned = keysOf(MINE_TOOLS).filter((tool) => MINE_TOOLS[tool].kind === kind && home.tools.includes(tool));
  return best(owned, (tool) => MINE_TOOLS[tool].odds);
}

/** Ana's pages tell the way down to her bunker, and her suit helps below it. */
export function oddsFromAna(career: Career): number {
  if (career.mine.depth < HIDDEN_PLACES.bunker) return pagesFound(career).length * ODDS_PER_PAGE;
  return career.mine.solved.includes('bunker') ? BUNKER.suitOdds : 0;
}

/** In whole percents, so that the odds shown are the odds rolled. */
export function oddsOf(career: Career, approach: Approach, level: number = career.mine.depth + 1): number {
  const encounter = encounterAt(career, level);
  const { difficulty, weakness } = ENCOUNTERS[encounter];
  const tool = toolFor(career, encounter, approach);
  const help = (tool ? MINE_TOOLS[tool].odds : 0) + oddsFromAna(career);
  const odds = clamp(MINING.baseOdds - difficulty - level * MINING.oddsLostPerLevel + help, MINING.odds);
  return Math.round(odds * (approach === weakness ? 1 : MINING.longShot[approach]) * 100);
}
