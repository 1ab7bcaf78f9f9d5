import { expect, test } from 'vitest';
import { DAY_MINUTES } from '../../../src/sim/career/content/settings.ts';
import { billsTonight } from '../../../src/sim/career/shop/bills.ts';
import { unbrokenRupiah } from '../../../src/text/amounts.ts';
import { questionBefore } from '../../../src/ui/career/questions.ts';
import {
  after,
  atLevel,
  closing,
  hurry,
  order,
  plainMorning,
  tick,
  understaffed,
  withCareer,
  withShelves,
} from '../../support/career.ts';
import { established } from '../../support/town.ts';

const close = { type: 'close' };
const holdDoor = { type: 'holdDoor', held: true };
const plant = { type: 'placePiece', piece: 'plant', place: 0 };
const bare = withShelves(atLevel(plainMorning, 5), { items: 0 });
const asked = (save, balance, action, own?) => questionBefore(withCareer(save, { balance }).career, action, own);

test('closing says when it means bankruptcy, and whether staying open could avoid it', () => {
  const ruin = `Saldomu menjadi ${unbrokenRupiah(-244)}: tutup sekarang berarti bangkrut.`;
  expect(asked(bare, 56, close)).toMatchObject({ warning: ruin, confirm: 'Ya, tutup' });
  expect(asked(plainMorning, 56, close).warning).toBe(
    `${ruin} Kalau tetap buka, penjualan hari ini masih bisa menutup tagihan.`,
  );
  expect(asked(bare, 300, close).warning).toBeUndefined();
});

test('closing speaks of visitors only if some are still to come', () => {
  const { shutOut } = after(bare, [close]).career.report.tally;
  expect(asked(bare, 500, close).detail).toContain(`Masih ada ${shutOut} pengunjung`);
  expect(asked(after(bare, [holdDoor, tick(DAY_MINUTES - 1)]), 500, close).detail).toBe('Tagihan malam ini Rp370.');
});

test.each([
  ['Tetap pesan', order('business', 6)],
  ['Tetap beli', plant],
  ['Tetap bangun', { type: 'buildSection', section: 'bread' }],
  ['Tetap rekrut', { type: 'hire' }],
])('a warning’s button names the action: %s', (confirm, action) => {
  const late = after(bare, [holdDoor, tick(DAY_MINUTES)]);
  expect(asked(late, action.type === 'hire' ? 450 : 500, action)).toMatchObject({
    title: 'Tagihan malam ini terancam',
    confirm,
  });
});

test('a warning about cooking doesn’t speak of buying', () => {
  const late = after(withShelves(established, { items: 0 }), [holdDoor, tick(DAY_MINUTES)]);
  const cook = { type: 'cook', dish: 'cassava.steamed.coconut' };
  expect(asked(late, billsTonight(late.career), cook).confirm).toBe('Tetap lanjutkan');
});

test('a warning joins the action’s own question', () => {
  const own = { title: 'Beli?', detail: 'Rp200', confirm: 'Ya' };
  const evening = after(bare, closing);
  expect(asked(evening, 256, plant, own)).toEqual({ ...own, warning: expect.stringContaining('tagihan besok') });
  expect(asked(evening, 9000, plant, own)).toBe(own);
});

test('nothing is asked about what is safe, or will be refused', () => {
  expect([asked(bare, 9000, plant), asked(bare, 10, plant)]).toEqual([undefined, undefined]);
});

test('hurrying asks nothing, since it stops wherever the owner is needed', () => {
  expect(asked(understaffed, 0, hurry)).toBeUndefined();
});
