import { expect, test } from 'vitest';
import { perform } from '../../../src/sim/career/actions.ts';
import { DAY_MINUTES } from '../../../src/sim/career/content/settings.ts';
import { demandFor, usualDemand } from '../../../src/sim/career/shop/forecast.ts';
import { riskOf } from '../../../src/sim/career/shop/risk.ts';
import { visitorsWasted } from '../../../src/sim/career/shop/traffic.ts';
import { after, atLevel, closing, order, plainMorning, tick, withCareer, withShelves } from '../../support/career.ts';

const bare = withShelves(atLevel(plainMorning, 5), { items: 0 });
const evening = after(bare, closing);
const late = after(bare, [{ type: 'holdDoor', held: true }, tick(DAY_MINUTES)]);
const gadgets = { type: 'buildSection', section: 'gadgets' };
const hire = { type: 'hire' };
const flyers = { type: 'setCampaign', campaign: 1 };

function nightAtRisk(save, balance, action) {
  const { career } = withCareer(save, { balance });
  return riskOf(career, action, perform(career, action).state)?.night;
}

test.each([
  ['a section', 1056, gadgets],
  ['furniture', 256, { type: 'placePiece', piece: 'plant', place: 0 }],
  ['a room at home', 5056, { type: 'buildRoom', room: 'kitchen' }],
  ['a house in town', 1056, { type: 'fundHouse' }],
  ['a wage', 300, hire],
  ['a campaign', 200, flyers],
])('after closing, %s can put tomorrow’s bills at risk', (_, tight, action) => {
  expect([tight, 9000].map((balance) => nightAtRisk(evening, balance, action))).toEqual(['tomorrow', undefined]);
});

test('stock that will sell tomorrow is as good as money', () => {
  expect(nightAtRisk(withShelves(evening, { boxed: 10 }), 1056, gadgets)).toBeUndefined();
});

test('spending just before closing is judged by both nights', () => {
  const nights = [1300, 1700, 3000].map((balance) => nightAtRisk(late, balance, gadgets));
  expect(nights).toEqual(['tonight', 'tomorrow', undefined]);
});

test.each([hire, flyers])('$type costs nothing now, but adds to tonight’s bills', (action) => {
  // At next to no margin, so that restocking can't make up for it.
  const lastCoins = withShelves(bare, { markup: 5 });
  expect(nightAtRisk(lastCoins, 400, action)).toBe('tonight');
});

test('a shop in trouble is not warned off what helps it, or costs it nothing', () => {
  expect(nightAtRisk(bare, 100, order('novel', 2))).toBeUndefined();
  expect(nightAtRisk(late, 470, order('novel', 2))).toBeUndefined();
  expect(nightAtRisk(after(evening, [hire]), 50, { type: 'letGo' })).toBeUndefined();
  expect(nightAtRisk(evening, 50, { type: 'setCampaign', campaign: 0 })).toBeUndefined();
});

test('the usual day’s figures do not follow today’s event', () => {
  const [rainy, famous] = ['rain', 'influencer'].map((event) => ({
    ...plainMorning.career,
    rating: 16,
    today: { ...plainMorning.career.today, event },
  }));
  const [novels] = rainy.shelves;
  expect(usualDemand(famous, novels)).toBe(usualDemand(rainy, novels));
  expect(usualDemand(famous, novels)).toBeLessThan(demandFor(famous, novels, 0));
  expect(usualDemand(rainy, novels)).toBeGreaterThan(demandFor(rainy, novels, 0));
  expect(visitorsWasted(rainy, 3)).toBeGreaterThan(0);
  expect(visitorsWasted(famous, 3)).toBe(visitorsWasted(rainy, 3));
});
