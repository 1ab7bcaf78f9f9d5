import { expect, test } from 'vitest';
import { mean, standardError } from '../../../scripts/balance/statistics.ts';
import { DAY_MINUTES } from '../../../src/sim/career/content/settings.ts';
import { demandFor } from '../../../src/sim/career/shop/forecast.ts';
import { after, onDay, salesOn, tick, wellRun, withShelves } from '../../support/career.ts';

const section = (id) => ({ type: 'buildSection', section: id });
const cart = { type: 'placePiece', piece: 'cart', place: 0 };
const dearNovels = { type: 'setMarkup', shelf: 'novel', markup: 90 };
const holdDoor = (held) => ({ type: 'holdDoor', held });
const withLeft = (minutes) => [holdDoor(true), tick(DAY_MINUTES - minutes), holdDoor(false)];

test.each([
  ['a plain shop', []],
  ['a shop with dear novels', [dearNovels]],
  ['a shop with both sections and a book cart', [section('bread'), section('gadgets'), cart], 16],
  ['a festival in Bulan Bahasa', [section('bread')], 26],
  ['the evening of a day in Ramadan', withLeft(240), 44],
  ['the late afternoon on', withLeft(360)],
])('the forecast for %s is what each shelf goes on to sell', (_, actions, day = 1) => {
  const save = withShelves(after(onDay(wellRun, day), actions), {
    boxed: 999,
    items: 40,
    tiers: { refill: 3, capacity: 3 },
  });
  const days = Array.from({ length: 300 }, (_, seed) => salesOn(save, seed));
  save.career.shelves.forEach((shelf, index) => {
    const sold = days.map((sales) => sales[index]);
    const forecast = demandFor(save.career, shelf, save.career.today.minute);
    expect(Math.abs(forecast - mean(sold)), shelf.id).toBeLessThan(3.5 * standardError(sold));
  });
});
