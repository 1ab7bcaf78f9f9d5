import { ENCOUNTERS } from '../../src/sim/career/content/mine-levels.ts';
import { RIDDLES } from '../../src/sim/career/content/riddles.ts';
import { FIRST_TABLE, titleHas } from '../../src/sim/career/content/titles.ts';
import { encounterAt } from '../../src/sim/career/mine/odds.ts';
import { titleText } from '../../src/text/id/career/titles/all.ts';
import { undergroundText } from '../../src/text/id/career/underground.ts';
import { withBooks } from '../support/books.ts';
import { withShelves } from '../support/career.ts';
import { amended, established } from '../support/town.ts';
import { answer, goToView } from './support/career.ts';
import { expectAccessible } from './support/checks.ts';
import { button } from './support/shell.ts';
import { expect, test } from './support/test.ts';
import { expectSound, goTo, item, remark, stored, tap, tapIn } from './support/town.ts';

const dialog = (page) => page.getByRole('dialog');
const choose = (page, title) =>
  dialog(page)
    .getByRole('button', { name: new RegExp(`^Pilih .*${title}`) })
    .click();

test('a classic is cooked from its clue, set out on the counter, and the fridge is bought', async ({ page }) => {
  await goTo(page, established, 'Rumah', 'Dapur', 'Buku resep');
  await expect(page.getByText('Umbi termurah')).toBeVisible();
  for (const name of ['Oven', 'Singkong', 'Kukus', 'Masak']) await tap(page, name);
  await expect(dialog(page)).toContainText('Getuk');
  await answer(page, 'Lanjut');
  await expectSound(page);
  for (const name of ['Meja saji', 'Suguhkan', 'Alat dapur', 'Rp1.200']) await tap(page, name);
  await answer(page, 'Ya, beli');
  await stored(page, ({ home }) => [home.treat?.dish, home.appliances]).toEqual([
    'cassava.steamed.coconut',
    ['fridge'],
  ]);
});

test('each of the kitchen’s addresses opens its line of the list, with the small print folded', async ({ page }) => {
  await goTo(page, established, 'Rumah');
  const lines = {
    kompor: 'Memasak',
    anglo: 'Memasak',
    oven: 'Memasak',
    resep: 'Buku resep',
    kulkas: 'Alat dapur',
    blender: 'Alat dapur',
    'meja-saji': 'Meja saji',
    hiasan: 'Hiasan',
  };
  for (const [address, line] of Object.entries(lines)) {
    await page.goto(`./#/karier/rumah/dapur/${address}`);
    await expect(item(page, 'Isi ruangan').getByRole('button', { expanded: true })).toHaveText(line);
  }
  await expect(page.getByText(/^Tiap hiasan menambah/)).toBeHidden();
  await page.getByText('Hitung-hitungannya').click();
  await expect(page.getByText(/^Tiap hiasan menambah/)).toBeVisible();
});

test('the mine offers reading aloud first, and its odds only when asked', async ({ page }) => {
  await goTo(page, established, 'Kota', 'Tambang');
  const wayDown = page.getByRole('region', { name: /^Kedalaman/ });
  await expect(wayDown.getByRole('group').first()).toHaveAccessibleName('Bacakan buku');
  await expect(wayDown).not.toContainText('%', { useInnerText: true });
  await wayDown.getByText('Hitung-hitungannya').click();
  await expect(wayDown).toContainText('%', { useInnerText: true });
});

test('a kept brew is marked, asks, and binds a title; the chest and the small table are used', async ({ page }) => {
  const home = { store: { copper: 1, journal: 1 }, kept: ['dye.copper.annatto'] };
  await goTo(page, amended(established, { home }), 'Rumah', 'Meja kecil', 'Anak');
  await expect(remark(page)).toContainText('layak jual lagi');
  for (const name of ['Ruang bawah', 'Kuali', 'Wedel', 'Kesumba', 'Racik']) await tap(page, name);
  await expect(item(page, 'Wedel tembaga kesumba')).toContainText('Untuk simpananmu');
  await tap(page, 'Jilid');
  await page.clock.resume();
  await expectAccessible(page);
  await choose(page, 'Orkes Panci');
  await expect(dialog(page)).toContainText('sudah disisihkan');
  await answer(page, 'Tetap pakai');
  await expect(page.getByText('Pustakawan SD datang hari 4')).toBeVisible();
  for (const name of ['Kenangan', 'Pusaka', 'Masukkan']) await tap(page, name);
  await stored(page, ({ home }) => home.chest.things).toEqual({ journal: 1 });
  await expectSound(page);
});

test('a villager gets a parcel by the buffalo’s cart, and writes back', async ({ page }) => {
  const sales = [1, 2].map((minute) => ({ thing: 'bookmark', minute }));
  const save = amended(withShelves(established, { boxed: 20 }), { home: { sales, keepsakes: ['barn'] } });
  await goTo(page, save, 'Kota', 'Dusun-dusun', 'Dusun Cemara', 'Kandang', 'Sewa');
  await answer(page, 'Ya, bayar');
  await expect(item(page, 'Si Jalu')).toContainText('Sudah jalan');
  await page.goto('./#/karier/kota/dusun/cemara');
  await tapIn(page, 'Ujang', 'Bungkus');
  await choose(page, 'Kerbau');
  await tap(page, 'Muat');
  await expect(dialog(page)).toContainText('Muat 18');
  await answer(page, 'Ya, muat');
  await goToView(page, 'Toko');
  await tap(page, 'Tutup toko');
  await answer(page, 'Ya, tutup');
  await expect(page.getByText('Buatanmu yang laku hari ini: 2 pembatas buku (Rp80).')).toBeVisible();
  await tap(page, 'Mulai hari baru');
  await dialog(page).click();
  await stored(page, ({ villages }) => villages.delivered).toEqual({ ujang: ['sleepyBuffalo'] });
  await page.goto('./#/karier/kota/dusun/cemara');
  await expect(page.getByText('Si Jalu tidur di halaman tiga.')).toBeVisible();
  await expectSound(page);
});

test('the bunker is examined and unlocked, and a refusal leaves with its cause', async ({ page }) => {
  const explorer = amended(established, { home: { keepsakes: ['bunker'] }, mine: { depth: 90 } });
  const save = withBooks(explorer, { known: [...explorer.career.books.known, 'kancil'] });
  await goTo(page, save, 'Rumah', 'Ruang bawah', 'Lorong', 'Turun ke bunker', 'Monitor');
  await expect(page.getByText('SANDI TIGA KATA')).toBeVisible();
  for (const name of ['jangan', 'buka', 'buku']) await tap(page, name);
  await expect(remark(page)).toContainText('Tak terjadi apa-apa');
  for (const choice of RIDDLES.bunker.answer) await tap(page, undergroundText.riddles.bunker.choices[choice]);
  await expect(item(page, 'Loker')).toContainText('+10%');
  await expect(remark(page)).toBeEmpty();
  for (const name of ['Baca kartu', 'Mandi']) await tap(page, name);
  await stored(page, ({ books, home }) => [books.learnt.length, home.mood]).toEqual([10, 58]);
  await expectSound(page);
  await tap(page, 'Putar');
  await expect(dialog(page)).toContainText(undergroundText.tapes.answers.kancil);
});

test.describe('on a phone on its side', () => {
  test.use({ viewport: { width: 844, height: 390 }, reducedMotion: 'reduce' });

  test('easy levels lead to a pay packet, and a try’s result and energy are both in sight', async ({ page }) => {
    const tools = ['goldLantern', 'diamondPick', 'ironLadder'];
    await goTo(page, amended(established, { home: { tools } }), 'Kota', 'Tambang', 'Lewati');
    await expect(dialog(page)).toContainText('Sarmin');
    await answer(page, 'Lanjut');
    await button(item(page, 'Bacakan buku'), 'Pilih').click();
    await choose(page, 'Kereta Malam');
    await expect(page.locator('.outcome .kit-note > div')).toBeInViewport({ ratio: 1 });
    await expect(page.getByText('Tenaga 44', { exact: true })).toBeInViewport({ ratio: 1 });
    await expectSound(page);
  });
});

test('reading aloud can lead straight into a hidden place', async ({ page }) => {
  const save = amended(established, { mine: { depth: 14 } });
  const title = FIRST_TABLE.find((id) => titleHas(id, ENCOUNTERS[encounterAt(save.career)].book));
  await goTo(page, save, 'Kota', 'Tambang', 'Pilih');
  await choose(page, titleText[title].name);
  await tap(page, 'Pipa udara');
  await expect(page).toHaveURL(/temuan\/grove$/);
  await page.goBack();
  await expect(page.getByText('Kedalaman 15 / 100')).toBeVisible();
});
