import type { CareerAction } from '../../src/sim/career/actions.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { exported, RUSH_HOUR } from './career-states.ts';
import type { Measure } from './measure.ts';
import { type Rules, rulesOf } from './rules-of.ts';

const REPLAYS = 25;

/** In processor time, which other work on the machine disturbs less than the clock's. */
function timeDay({ perform }: Rules, morning: Career, actions: readonly CareerAction[]): number {
  let career = morning;
  const start = process.cpuUsage();
  for (const action of actions) {
    const outcome = perform(career, action);
    if (outcome.ok) career = outcome.state;
  }
  const { user, system } = process.cpuUsage(start);
  if (!career.today.closed) throw new Error('The replayed day did not close.');
  return (user + system) / 1000;
}

/** Each version's keen player plays the day of the rush hour, and its actions are replayed. */
export const careerRules: Measure = async (sites) => {
  const rules = await rulesOf(sites);
  const morning = (await exported(sites, RUSH_HOUR)).state.mornings.at(-1) as Career;
  const actions: CareerAction[] = [];
  rules.playDay(
    rules.handOn(morning, (_, action) => actions.push(action)),
    rules.KEEN,
  );
  const game = Array.from({ length: REPLAYS }, () => timeDay(rules, morning, actions));
  return [
    { name: 'Karier: a day of rules at the highest traffic', unit: 'ms', target: { most: 5 }, game },
    { name: 'Karier: actions in that day', unit: '', game: [actions.length] },
  ];
};
