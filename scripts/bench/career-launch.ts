import { careerFormat } from '../../src/saves/career/format.ts';
import { writeState } from '../stored-save.ts';
import { SHOWN } from './actions.ts';
import { busiestDay } from './career-states.ts';
import { HALF_PLAYED, timeLaunch } from './launch.ts';
import type { Measure } from './measure.ts';

/** The shop's picture is painted in the same frame. */
const BALANCE = 'header .balance';

export const careerLaunch: Measure = async ({ game: url }) => {
  const tenDay = await timeLaunch(url, SHOWN.move, HALF_PLAYED);
  const career = await timeLaunch(url, BALANCE, writeState(careerFormat, busiestDay().rush), '#/karier');
  const name = 'Karier: installed launch, beside one into the ten-day game';
  return [{ name, unit: 'ms', target: { times: 1.4 }, game: [career], bare: [tenDay] }];
};
