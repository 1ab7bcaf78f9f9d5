import { expect, test } from 'vitest';
import { previewRush } from '../../../src/sim/career/rush-preview.ts';
import { after, atLevel, rush, tick, understaffed, withCareer, withShelves } from '../../support/career.ts';

const tallyOf = (save, ...first) => after(save, [...first, rush]).career.report.tally;
const remediesFor = ({ career }) => previewRush(career).helps.map(({ remedy }) => remedy.kind);
const quickShelves = withShelves(understaffed, { tiers: { refill: 3, capacity: 3 }, items: 40 });

test('hurrying opens a held door', () => {
  const tally = tallyOf(understaffed, { type: 'holdDoor', held: true });
  expect(tally.shutOut).toBe(0);
  expect(tally).toEqual(tallyOf(understaffed));
});

test('the preview counts exactly what the rest of the day brings', () => {
  const noon = after(understaffed, [tick(400)]);
  const [sofar, tally] = [noon.career.today.tally, tallyOf(noon)];
  expect(sofar.noStock).toBeGreaterThan(0);
  expect(previewRush(noon.career)).toMatchObject({
    served: tally.served - sofar.served,
    noStock: tally.noStock - sofar.noStock,
    impatient: tally.impatient - sofar.impatient,
  });
});

test('slow shelves are helped by an upgrade, which gains what was promised', () => {
  const [{ remedy, gained }] = previewRush(understaffed.career).helps;
  expect(remediesFor(understaffed)).toEqual(['upgrade', 'stay']);
  const upgrade = { type: 'upgrade', shelf: remedy.shelf, upgrade: remedy.upgrade };
  expect(tallyOf(understaffed, upgrade).served).toBe(tallyOf(understaffed).served + gained);
});

test('a long queue is helped by a second cashier, or by the owner until one can be hired', () => {
  const crowded = withCareer(quickShelves, { rating: 12 });
  expect(remediesFor(crowded)).toEqual(['hire', 'stay']);
  expect(remediesFor(atLevel(crowded, 2))).toEqual(['stay']);
});

test('no stock is helped by an order, but not by one that ends in bankruptcy', () => {
  const bare = withShelves(understaffed, { items: 0, boxed: 0 });
  expect(remediesFor(withCareer(bare, { balance: 1200 }))).toEqual(['order']);
  expect(remediesFor(withCareer(bare, { balance: 300 }))).toEqual([]);
});

test('a day that loses nobody needs no help', () => {
  const quiet = withCareer(quickShelves, { rating: 0 });
  expect(previewRush(quiet.career)).toMatchObject({ noStock: 0, impatient: 0, helps: [] });
});
