import type { Game, Mode } from '../engine/game.ts';
import { careerFormat } from '../saves/career/format.ts';
import type { Happening } from '../sim/career/core/happening.ts';
import type { Lack } from '../sim/career/core/rule.ts';
import { type CareerSave, type SaveAction, start, step } from '../sim/career/step.ts';

export type CareerGame = Game<CareerSave, SaveAction, Lack, Happening>;

export const careerMode: Mode<CareerSave, SaveAction, Lack, Happening> = {
  format: careerFormat,
  start,
  step,
  abandons: ({ type }) => type === 'newCareer' || type === 'goBack',
};
