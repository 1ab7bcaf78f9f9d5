import { expect, test } from 'vitest';
import { greatestLoss, wasOnlyBrowsing } from '../../../src/sim/career/shop/losses.ts';
import { adviceOn } from '../../../src/ui/career/report/advice.ts';
import { after, atLevel, plainMorning, tick, understaffed, withShelves } from '../../support/career.ts';

function advice({ career }, counts) {
  const tally = { ...plainMorning.career.today.tally, ...counts };
  return adviceOn({ tally, loss: greatestLoss({ ...career, today: { ...career.today, tally } }) });
}

const pricedAt = (markup) => withShelves(understaffed, { markup });

test('at a fair price, those who did not buy were only browsing', () => {
  expect(advice(pricedAt(45), { dear: 9 })).toBe('9 orang hanya melihat-lihat: hargamu sudah wajar.');
  expect(advice(pricedAt(45), { dear: 9, noStock: 4, stockOuts: 4 })).toMatch(/^4 orang pulang karena raknya kosong/);
});

test('a high price is blamed only for those whom a fair one would have kept', () => {
  // Four in ten refuse at 65%, and two in ten at 45%.
  expect(advice(pricedAt(65), { dear: 20, impatient: 9 })).toMatch(/^Sekitar 10 orang merasa kemahalan/);
  expect(advice(pricedAt(65), { dear: 20, impatient: 11 })).toMatch(/^11 orang pergi/);
});

test('a leaving customer finds it dear only where the price is above a fair one', () => {
  function browsersAmongRefusers(markup) {
    const seen = new Set();
    after(pricedAt(markup), Array(100).fill(tick(5)), ({ career }) => {
      for (const customer of career.today.customers) {
        if (customer.verdict === 'dear') seen.add(wasOnlyBrowsing(career, customer));
      }
    });
    return seen;
  }
  expect([45, 100].map(browsersAmongRefusers)).toEqual([new Set([true]), new Set([true, false])]);
});

test('the advice on stock-outs starts from the report’s own figure', () => {
  expect(advice(plainMorning, { stockOuts: 32, noStock: 19 })).toMatch(/^Dari 32 orang yang kehabisan stok, 19 pulang/);
});

test('the remedy for empty shelves depends on whether the boxes ran out too', () => {
  const empty = { stockOuts: 9, noStock: 9 };
  expect(advice(understaffed, empty)).toMatch(/tingkatkan Isi ulang\.$/);
  expect(advice(withShelves(understaffed, { items: 0, boxed: 0 }), empty)).toMatch(/pesan lebih banyak/);
});

test('a cashier is advised only when one can be hired', () => {
  expect(advice(understaffed, { impatient: 9 })).toContain('rekrut kasir');
  expect(advice(atLevel(understaffed, 2), { impatient: 9 })).not.toContain('rekrut');
});
