import type { Game, Mode } from '../engine/game.ts';
import { careerFormat } from '../saves/career/format.ts';
import { isSame } from '../saves/json.ts';
import type { Happening } from '../sim/career/core/happening.ts';
import type { Lack } from '../sim/career/core/rule.ts';
import { abandons, type CareerSave, type SaveAction, start, step } from '../sim/career/step.ts';

export type CareerGame = Game<CareerSave, SaveAction, Lack, Happening>;

/** Reading the opening pictures, or choosing a speed, is not yet playing. */
export function isCareerPlayed({ career }: CareerSave): boolean {
  const fresh = start(career.seed).career;
  return !isSame({ ...career, books: { ...career.books, greeting: fresh.books.greeting } }, fresh);
}

export const careerMode: Mode<CareerSave, SaveAction, Lack, Happening> = {
  format: careerFormat,
  start,
  step,
  abandons: (save, action) => abandons(action) && isCareerPlayed(save),
};
