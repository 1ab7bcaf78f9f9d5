import { accept, type Outcome, refuse } from '../outcome.ts';
import type { Career } from './career.ts';
import { draftOf } from './draft.ts';
import { award } from './growth/achievements.ts';
import { type GrowthAction, growthRules } from './growth/rules.ts';
import type { Lack, Rule, Rules } from './rule.ts';
import { type DayAction, dayRules } from './shop/day.ts';
import { type OrderAction, orderRules } from './shop/orders.ts';
import { type OwnerAction, ownerRules } from './shop/owner.ts';

export type CareerAction = DayAction | OrderAction | OwnerAction | GrowthAction;

const RULES: Rules<CareerAction> = { ...dayRules, ...orderRules, ...ownerRules, ...growthRules };

export function whyNot(career: Career, action: CareerAction): Lack | undefined {
  return (RULES[action.type] as Rule<CareerAction>).whyNot(career, action);
}

export function perform(career: Career, action: CareerAction): Outcome<Career, Lack> {
  const lack = whyNot(career, action);
  if (lack) return refuse(lack);
  const draft = draftOf(career);
  (RULES[action.type] as Rule<CareerAction>).apply(draft, action);
  // No minute of the day moves an achievement: sales count at closing.
  if (action.type !== 'tick') award(draft);
  return accept(draft);
}
