import type { CareerAction } from '../actions.ts';
import type { Career } from '../core/career.ts';
import { balanceTomorrow, balanceTonight } from './forecast.ts';

/** Bills that the shop may be unable to pay. */
export interface Risk {
  readonly night: 'tonight' | 'tomorrow';
  /** What to expect once they are charged. */
  readonly balance: number;
}

/** Stock that will sell today is the way out of trouble, so only what makes it worse counts. */
export function endangersBills(before: Career, after: Career): boolean {
  return balanceTonight(after) < Math.min(0, balanceTonight(before));
}

/** The first bills that an action puts at risk, whether it takes money or stock, or adds to the bills. */
export function riskOf(before: Career, action: CareerAction, after: Career): Risk | undefined {
  if (endangersBills(before, after)) return { night: 'tonight', balance: balanceTonight(after) };
  if (balanceTonight(after) < 0) return undefined;

  const balance = balanceTomorrow(after);
  if (balance >= 0) return undefined;
  const otherwise = balanceTomorrow(before);
  // Tomorrow's forecast counts on buying stock, so a shop already in trouble isn't warned off doing so.
  const toBlame = action.type === 'order' || action.type === 'orderSuggested' ? otherwise >= 0 : balance < otherwise;
  return toBlame ? { night: 'tomorrow', balance } : undefined;
}
