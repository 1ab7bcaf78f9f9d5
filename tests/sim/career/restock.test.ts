import { expect, test } from 'vitest';
import { whyNot } from '../../../src/sim/career/actions.ts';
import { suggestOrders } from '../../../src/sim/career/shop/suggestion.ts';
import { after, order, plainMorning, sleep, withCareer } from '../../support/career.ts';

const orderAll = { type: 'orderSuggested' };
const rich = withCareer(plainMorning, { balance: 50_000 });

test.each([plainMorning, rich])('one tap orders what following each suggestion would (%#)', (save) => {
  const each = suggestOrders(save.career).map(({ shelf, quantity }) => order(shelf, quantity));
  expect(after(save, [orderAll])).toEqual(after(save, each));
  expect(whyNot(after(save, [orderAll]).career, orderAll)).toBe('nothingToOrder');
});

test.each([true, false])('standing orders are offered on day 2, once (accepted: %s)', (accepted) => {
  const dayTwo = after(rich, [{ type: 'close' }, sleep]);
  const { career } = after(dayTwo, [{ type: 'answerStandingOffer', accepted }]);
  expect([rich.career, dayTwo.career, career].map(isStandingOfferOpen)).toEqual([false, true, false]);
  expect(career.shelves.map(({ standingOrder }) => standingOrder > 5)).toEqual(Array(3).fill(accepted));
});
