import { perform } from '../../src/sim/career/actions.ts';
import { type BusiestDay, busiestDay } from './career-states.ts';
import type { Measure } from './measure.ts';

function timeDay({ morning, actions }: BusiestDay): number {
  let career = morning;
  const start = performance.now();
  for (const action of actions) {
    const outcome = perform(career, action);
    if (outcome.ok) career = outcome.state;
  }
  const time = performance.now() - start;
  if (!career.today.closed) throw new Error('The replayed day did not close.');
  return time;
}

export const careerRules: Measure = async () => {
  const day = busiestDay();
  const game = Array.from({ length: 25 }, () => timeDay(day));
  return [{ name: 'Karier: a day of rules at the highest traffic', unit: 'ms', target: { most: 5 }, game, bare: [] }];
};
