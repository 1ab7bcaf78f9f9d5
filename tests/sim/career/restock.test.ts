import { expect, test } from 'vitest';
import { billsTonight } from '../../../src/sim/career/shop/bills.ts';
import { suggestOrders } from '../../../src/sim/career/shop/suggestion.ts';
import { after, order, orderItself, plainMorning, sleep, withCareer, withShelves } from '../../support/career.ts';

const rich = withCareer(plainMorning, { balance: 50_000 });
const night = [{ type: 'close' }, sleep];

test('"Pesan otomatis" orders for bare shelves what following each suggestion would', () => {
  const bare = withShelves(rich, { items: 0 });
  const each = suggestOrders(bare.career).map(({ shelf, quantity }) => order(shelf, quantity));
  expect(each).toHaveLength(bare.career.shelves.length);
  const { shelves, balance } = after(bare, each).career;
  expect(after(bare, [orderItself(true)]).career).toMatchObject({ shelves, balance });
  expect(after(bare, [orderItself(true), orderItself(true)]).career).toMatchObject({ shelves, balance });
});

test('it never spends tonight’s bills', () => {
  const { career } = after(withShelves(plainMorning, { items: 0 }), [orderItself(true)]);
  expect(career.balance).toBeLessThan(plainMorning.career.balance);
  expect(career.balance).toBeGreaterThanOrEqual(billsTonight(career));
});

test('it comes on by itself on day 2, unless the player has said no', () => {
  const mornings = [rich, after(rich, night), after(rich, [orderItself(false), ...night])];
  expect(mornings.map(({ career }) => [career.ordersItself, career.ledger.purchases < 0])).toEqual([
    [false, false],
    [true, true],
    [false, false],
  ]);
});
