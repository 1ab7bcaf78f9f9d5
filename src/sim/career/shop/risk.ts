import type { CareerAction } from '../actions.ts';
import type { Career } from '../core/career.ts';
import { draftOf } from '../core/draft.ts';
import { balanceTomorrow, balanceTonight } from './forecast.ts';
import { placeOrders } from './restock.ts';
import { suggestOrders } from './suggestion.ts';

/** Bills that the shop may be unable to pay. */
export interface Risk {
  readonly night: 'tonight' | 'tomorrow';
  /** What to expect once they are charged. */
  readonly balance: number;
}

/** As it would be with the suggested orders placed, since nobody sits out a day beside empty shelves. */
function restocked(career: Career): Career {
  const draft = draftOf(career);
  placeOrders(
    draft,
    suggestOrders(career).filter(({ needed }) => needed),
  );
  return balanceTonight(draft) > balanceTonight(career) ? draft : career;
}

/** Stock that will sell today is the way out of trouble, so only what makes it worse counts. */
export function endangersBills(before: Career, after: Career): boolean {
  return balanceTonight(after) < 0 && balanceTonight(restocked(after)) < Math.min(0, balanceTonight(restocked(before)));
}

/** The first bills that an action puts at risk, whether it takes money or stock, or adds to the bills. */
export function riskOf(now: Career, action: CareerAction, tried: Career): Risk | undefined {
  const [before, after] = [restocked(now), restocked(tried)];
  if (endangersBills(now, tried)) return { night: 'tonight', balance: balanceTonight(after) };
  if (balanceTonight(after) < 0) return undefined;

  const balance = balanceTomorrow(after);
  if (balance >= 0) return undefined;
  const otherwise = balanceTomorrow(before);
  // Tomorrow's forecast counts on buying stock, so a shop already in trouble isn't warned off doing so.
  const toBlame = action.type === 'order' ? otherwise >= 0 : balance < otherwise;
  return toBlame ? { night: 'tomorrow', balance } : undefined;
}
