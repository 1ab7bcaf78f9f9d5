import { expect, test } from 'vitest';
import { unreached } from '../../../scripts/balance/completing.ts';
import { handOn } from '../../../scripts/balance/hand.ts';
import { canPay } from '../../../scripts/balance/making.ts';
import { CAREFUL, playDay } from '../../../scripts/balance/players.ts';
import { BREWS } from '../../../src/sim/career/content/brews.ts';
import { DISHES } from '../../../src/sim/career/content/dishes.ts';
import { LAST_QUEST } from '../../../src/sim/career/content/quests.ts';
import { RECIPES } from '../../../src/sim/career/content/recipes.ts';
import { journalOf } from '../../../src/sim/career/goals/quests.ts';
import { costOfDish } from '../../../src/sim/career/home/kitchen.ts';
import { costOfBrew, isTool } from '../../../src/sim/career/home/making.ts';
import { sleep } from '../../support/career.ts';
import { reached } from '../../support/town.ts';

const complete = () => reached((career) => !unreached(career).length).career;

test('every quest, room, resident, keepsake and achievement is reached by legal play', () => {
  expect(complete().goals.quests).toHaveLength(20);
  expect(complete().town.neighbours).toHaveLength(16);
});

test('until the ending, the journal of an open home always has a next step', () => {
  const isAdrift = (career) =>
    career.growth.level > 1 && !career.goals.quests.includes(LAST_QUEST) && !journalOf(career).length;
  expect(() => reached(isAdrift)).toThrow('never got there');
});

test('every recipe, dish and brew can be made by legal play', () => {
  const hand = handOn(complete());
  const recipes = Object.keys(RECIPES).filter((id) => !(isTool(id) && hand.career.home.tools.includes(id)));
  let todo = [
    ...recipes.map((recipe) => [RECIPES[recipe], { type: 'craft', recipe }]),
    ...DISHES.map(({ id }) => [costOfDish(hand.career, id), { type: 'cook', dish: id }]),
    ...BREWS.map(({ id }) => [costOfBrew(id), { type: 'brew', brew: id }]),
  ];
  for (let day = 0; day < 90 && todo.length; day++) {
    todo = todo.filter(([cost, action]) => !(canPay(hand, cost) && hand.try(action)));
    playDay(hand, CAREFUL);
    hand.try(sleep);
  }
  expect(todo).toEqual([]);
});

test('the ending keeps the figures of its own night', () => {
  const { day, growth, town } = reached((career) => career.goals.quests.includes(LAST_QUEST)).career;
  const later = reached((career) => career.day === day + 2).career;
  expect(later.goals.ending).toEqual({ day, served: growth.totals.served, residents: town.neighbours.length });
  expect(later.growth.totals.served).toBeGreaterThan(growth.totals.served);
});
