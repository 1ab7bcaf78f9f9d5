import { perform, whyNot } from '../../src/sim/career/actions.ts';
import { voiceText } from '../../src/text/id/career/voices.ts';
import { withBooks } from '../support/books.ts';
import { after } from '../support/career.ts';
import { atDoorOf, DEAR, fullTown } from '../support/neighbours.ts';
import { amended, morningAfter, nights, reached } from '../support/town.ts';
import { answer, goToView, heading, NEW, openCareer, storedSave } from './support/career.ts';
import { expectAccessible } from './support/checks.ts';
import { button, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';
import { expectSound, goTo, item, remark, stored, tap, tapIn } from './support/town.ts';

const ready = (action) => reached((career) => !whyNot(career, action));
const LATE = () => morningAfter(({ day }) => day === 75);

test('day 1 is just a shop, whatever the address says', async ({ page }) => {
  await openCareer(page, NEW);
  await page.goto('./#/karier/kota/tambang');
  await expect(button(page, 'Mulai')).toBeVisible();
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['Toko', 'Katalog', 'Agenda']);
});

test('a spot at home has an address, which a reload returns to', async ({ page }) => {
  await goTo(page, LATE(), 'Rumah', 'Dapur', 'Anglo');
  await expect(page).toHaveURL(/#\/karier\/rumah\/dapur\/anglo$/);
  await page.reload();
  await expect(button(page, 'Bakar')).toHaveAttribute('aria-pressed', 'true');
});

test('the first bookmark finishes the first quest, by keyboard', async ({ page }) => {
  await goTo(page, ready({ type: 'craft', recipe: 'bookmark' }), 'Rumah');
  await page.getByRole('button', { name: 'Meja besar' }).first().press('Enter');
  await expect(remark(page)).toHaveText('Selesaikan dulu “Penjelajah tua”.');
  await page.getByRole('button', { name: 'Meja kecil' }).first().press('Enter');
  await button(item(page, 'Pembatas buku'), 'Buat').press('Enter');
  await expect(item(page, 'Pembatas buku')).toContainText('×3');
  await button(page, 'Selesaikan').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Tangan yang gatal' })).toContainText('+Rp50');
  await answer(page, 'Lanjut');
  await expect(page.getByRole('region', { name: 'Jurnal' })).toContainText('Punggung yang protes');
  await expectSound(page);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, reducedMotion: 'reduce' });

  test('the journal leads to the table, and each next button comes into sight', async ({ page }) => {
    await goTo(page, ready({ type: 'craft', recipe: 'bookmark' }), 'Rumah', 'Ke sana');
    await page.clock.resume();
    await expect(button(item(page, 'Pembatas buku'), 'Buat')).toBeInViewport({ ratio: 1 });
    await page.reload();
    await tap(page, 'Buat');
    await expect(button(page, 'Selesaikan')).toBeInViewport({ ratio: 1 });
    await expect(page.getByText('Tenaga 90')).toBeInViewport();
  });

  test('a piece of decor is seen where it was put', async ({ page }) => {
    await goTo(page, LATE(), 'Rumah', 'Hiasan', 'Pindahkan', 'Kamar');
    await page.getByRole('button', { name: /^Tempat 3/ }).click();
    await expect(page.getByRole('region', { name: 'Hiasan' })).toBeVisible();
    await page.clock.runFor(500);
    await expect(page.getByRole('group', { name: 'Kamar', exact: true })).toBeInViewport({ ratio: 1 });
  });

  test('every house and place in a full town can be hit', async ({ page }) => {
    await goTo(page, LATE(), 'Kota');
    await expect(button(page, 'Rumah Arif')).toBeVisible();
    for (const place of await page.getByRole('group', { name: 'Lembah Senja' }).getByRole('button').all()) {
      const { width, height } = await place.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });
});

test('the bedroom: a bed asks first and lengthens the night; clothes and a lamp stay', async ({ page }) => {
  const save = reached(
    ({ today, balance, home, day }) => today.closed && day > 3 && balance > 1500 && home.bed === 'bag',
  );
  await goTo(page, save, 'Rumah', 'Kamar', 'Ranjang', 'Rp800');
  await answer(page, 'Ya, beli');
  await expect(item(page, 'Ranjang kayu')).toContainText('Dipakai');
  for (const name of ['Lemari', 'Batik', 'Hiasan']) await tap(page, name);
  await tapIn(page, 'Lampu berdiri', 'Rp150');
  await tap(page, 'Tempat 2');
  await stored(page, ({ home }) => [home.outfit.cloth, home.decor[1]]).toEqual(['batik', 'lamp']);
  await goToView(page, 'Toko');
  await tap(page, 'Mulai hari baru');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.clock.runFor(4900);
  expect((await storedSave(page)).career.day).toBe(save.career.day);
  await page.clock.runFor(200);
  await stored(page, ({ day }) => day).toBe(save.career.day + 1);
});

test('the kitchen is built, and a dish takes three taps', async ({ page }) => {
  const save = reached(
    (career) =>
      !whyNot(career, { type: 'buildRoom', room: 'kitchen' }) &&
      career.today.closed &&
      career.balance > 6000 &&
      career.home.energy > 20,
  );
  await goTo(page, save, 'Rumah', 'Dapur', 'Bangun');
  await answer(page, 'Ya, bangun');
  for (const name of ['Kompor', 'Bakar', 'Jagung', 'Keju', 'Masak']) await tap(page, name);
  await expect(item(page, 'Jagung bakar keju')).toContainText('×4');
  await page.getByText('Bekal', { exact: true }).click();
  await tapIn(page, 'Jagung bakar keju', 'Makan');
  await expect(item(page, 'Jagung bakar keju')).toContainText('×3');
  await expectSound(page);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the cellar, offline: ink, keepsakes and the passage to Ana’s diary', async ({ page, site }) => {
    await openCareer(page, LATE());
    await untilOfflineReady(page);
    await site.stop();
    await page.reload();
    await goToView(page, 'Rumah');
    for (const name of ['Ruang bawah', 'Kuali', 'Prada', 'Emas', 'Nila', 'Racik']) await tap(page, name);
    await stored(page, ({ home }) => home.store['gilding.gold.indigo']).toBe(1);
    await tap(page, 'Kenangan');
    await expect(item(page, 'Gigi dinosaurus')).toBeVisible();
    await expectAccessible(page);
    for (const name of ['Lorong', 'Turun ke bunker', 'Putar kaset']) await tap(page, name);
    await expect(page.getByText('Ini Ana.')).toBeVisible();
    await expectAccessible(page);
  });
});

test('a funded house brings the sign, and a neighbour in the morning', async ({ page }) => {
  const save = reached((career) => career.today.closed && !whyNot(career, { type: 'fundHouse' }));
  await goTo(page, save, 'Kota', 'Rumah baru');
  await answer(page, 'Ya, bangun');
  await expect(page.getByText('0 warga', { exact: true })).toBeVisible();
  await goToView(page, 'Toko');
  await tap(page, 'Mulai hari baru');
  await page.getByRole('dialog').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto('./#/karier/koran');
  await expect(page.getByText('Sari pindah ke Lembah Senja.')).toBeVisible();
  await goToView(page, 'Kota');
  await expect(button(page, 'Rumah Sari')).toBeVisible();
  await expectSound(page);
});

test('a neighbour refuses in their own words, and takes a cake from the bakery', async ({ page }) => {
  const morning = morningAfter(({ town }) => town.neighbours.length === 4);
  const save = withBooks(amended(morning, { home: { energy: 40 } }), { chains: { darto: { met: 3, dueOn: 0 } } });
  await goTo(page, save, 'Kota', 'Toko roti', 'Rp200');
  await expect(item(page, 'Kue')).toContainText('+50 tenaga');
  await page.goBack();
  await tap(page, 'Rumah Bayu');
  await expect(page.getByText(voiceText.bayu.away, { exact: true })).toBeVisible();
  await page.goBack();
  for (const name of ['Rumah Pak Darto', 'Ketuk pintu']) await tap(page, name);
  await button(page, 'Ruang dalam').first().press('Enter');
  await expect(remark(page)).toContainText(voiceText.darto.notYet);
  await tapIn(page, 'Kue', 'Beri');
  await expect(page.getByRole('dialog')).toContainText(`${voiceText.darto.thanks}+5 hati`);
  await answer(page, 'Lanjut');
  await expect(page.getByRole('region', { name: 'Hadiah' })).toContainText('Tunggu 7 hari lagi.');
  await stored(page, ({ town }) => town.neighbours[3].hearts).toBe(save.career.town.neighbours[3].hearts + 6);
  await expectSound(page);
});

/** Turns the lines of a scene until there is something else to do. */
async function readOn(page) {
  const beat = page.locator('.scene-beat');
  await expect(beat).toBeVisible();
  while (await button(page, 'Lanjut').count()) {
    const before = await beat.innerText();
    await tap(page, 'Lanjut');
    await expect(beat).not.toHaveText(before, { useInnerText: true });
  }
}

async function propose(page, name) {
  for (const label of [`Rumah ${name}`, 'Bertamu', 'Ajak menikah']) await tap(page, label);
  await answer(page, 'Ajak menikah');
  await readOn(page);
  await tap(page, 'Pilihkan buku');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Pilih/ })
    .first()
    .click();
  await expect(button(page, 'Lanjut')).toBeVisible();
  await readOn(page);
}

test('a neighbour speaks first, says the same after a reload, and tells their story as a scene', async ({ page }) => {
  const { chats, comfort, favour } = voiceText.sari;
  await goTo(page, fullTown({ hearts: 5, visits: 4 }), 'Kota', 'Rumah Sari', 'Bertamu');
  await expect(page.locator('.speech')).toContainText(chats[0]);
  await expect(page.getByText('Bertamu perlu 5 tenaga')).toBeHidden();
  await page.reload();
  await expect(page.locator('.speech')).toContainText(chats[0]);
  await tap(page, 'Ruang dalam');
  await readOn(page);
  await tap(page, comfort[0]);
  await expect(button(page, 'Lanjut')).toBeVisible();
  await readOn(page);
  await tap(page, 'Selesai');
  await expect(page.getByText(comfort[1])).toBeVisible();
  for (const name of ['Rumah Sari', 'Ruang dalam']) await tap(page, name);
  await expect(page.getByRole('region', { name: 'Kisah Sari' })).toContainText(favour);
  await expectSound(page);
});

test('a proposal is turned aside kindly, and not offered again', async ({ page }) => {
  await goTo(page, atDoorOf(fullTown(DEAR), 'yusuf'), 'Kota');
  await propose(page, 'Pak Yusuf');
  await expect(page.getByText(voiceText.yusuf.answer)).toBeVisible();
  for (const name of ['Selesai', 'Rumah Pak Yusuf']) await tap(page, name);
  await expect(page.locator('.speech')).toBeVisible();
  await expect(button(page, 'Ajak menikah')).toHaveCount(0);
  await stored(page, ({ town }) => town.courtship).toBeNull();
});

test('a proposal leads to the lamaran, the papers and a wedding', async ({ page }) => {
  await goTo(page, fullTown(DEAR), 'Kota');
  await propose(page, 'Sari');
  await tap(page, 'Selesai');
  await stored(page, ({ town }) => town.courtship?.awaits).toBe('lamaran');
  await openCareer(page, after(await storedSave(page), nights(1)));
  await page.goto('./#/karier/kisah/lamaran-sari');
  await readOn(page);
  for (const name of ['Selesai', 'Kantor pengacara', 'Urus surat']) await tap(page, name);
  await answer(page, 'Ya, menikah');
  await expect(heading(page, 'Hari pernikahan')).toBeVisible();
  await readOn(page);
  for (const name of ['Selesai', 'Rumah Sari']) await tap(page, name);
  await expect(page.getByText('Sedang menjaga kasirmu').last()).toBeVisible();
  await stored(page, ({ town }) => [town.spouse, town.courtship]).toEqual(['sari', null]);
  await expectSound(page);
});

test('a story is seen through', async ({ page }) => {
  await goTo(page, ready({ type: 'doFavour', resident: 'sari' }), 'Kota', 'Rumah Sari', 'Ruang dalam', 'Berikan');
  await expect(page.getByText(voiceText.sari.ending)).toBeVisible();
  await expectSound(page);
});

test('the barber restyles the owner and a spirit', async ({ page }) => {
  await goTo(page, LATE(), 'Kota', 'Pangkas rambut', 'Rp300');
  await answer(page, 'Ya, dandani');
  for (const name of ['Yu Ijah', 'Rp150']) await tap(page, name);
  await answer(page, 'Ya, dandani');
  await stored(page, ({ home, mine }) => [home.styles, mine.spirits[1].styles]).toEqual([['mohawk'], ['noseRing']]);
  await expectSound(page);
});

test('the lawyer states the whole cost of a divorce first', async ({ page }) => {
  await goTo(page, fullTown(DEAR), 'Kota', 'Kantor pengacara');
  await expect(button(page, 'Bercerai')).toHaveAccessibleDescription('Kamu belum menikah.');
  await expect(button(page, 'Urus surat')).toHaveCount(0);

  const save = reached((career) => career.today.closed && !whyNot(career, { type: 'divorce' }));
  const left = save.career.balance - 50_000 - Math.round((save.career.balance - 50_000) / 4);
  await openCareer(page, save);
  await goToView(page, 'Kota');
  for (const name of ['Kantor pengacara', 'Bercerai']) await tap(page, name);
  await expect(page.getByRole('dialog')).toContainText(`Rp${(save.career.balance - left).toLocaleString('id-ID')}`);
  await answer(page, 'Ya, bercerai');
  await stored(page, ({ balance, town }) => [balance, town.spouse]).toEqual([left, null]);
  await expectSound(page);
});

test('Pak Gono opens the large table, where a trip is planned', async ({ page }) => {
  const save = reached((career) => !whyNot(career, { type: 'finishQuest', quest: 'meetGono' }));
  await goTo(page, save, 'Kota', 'Pondok Pak Gono', 'Selesaikan');
  await answer(page, 'Lanjut');
  await goToView(page, 'Rumah');
  for (const name of ['Meja besar', 'Buka peta', 'Dusun Sawahan']) await tap(page, name);
  await page.getByRole('button', { name: 'Muat', disabled: false }).first().click();
  await answer(page, 'Ya, muat');
  await expect(page.getByText(/Malam ini gerobak membawa \d+ .* ke Dusun Sawahan/)).toBeVisible();
  await expectSound(page);
});

test('a village’s barn holds a keepsake', async ({ page }) => {
  await goTo(page, ready({ type: 'lookInto', village: 'cemara' }), 'Kota', 'Dusun-dusun', 'Dusun Cemara', 'Kandang');
  await expect(item(page, 'Genta kerbau')).toBeVisible();
  await expectSound(page);
});

test('the mine: a try, digging, and a spirit moved', async ({ page }) => {
  const save = morningAfter(({ mine }) => mine.depth > 20 && mine.spirits.length > 0);
  await goTo(page, save, 'Kota', 'Tambang');
  await tap(page, 'Coba');
  await stored(page, ({ mine }) => mine.tries).toBe(save.career.mine.tries + 1);
  await expect(page.getByRole('group', { name: 'Tambang', exact: true }).locator('.outcome')).not.toBeEmpty();
  await tap(page, 'Gali');
  await tapIn(page, 'Tembaga', 'Gali');
  await stored(page, ({ home }) => home.store.copper).toBe((save.career.home.store.copper ?? 0) + 2);
  await tap(page, 'Arwah');
  await page.getByRole('spinbutton', { name: 'Kedalaman Mbah Karto' }).fill('20');
  await page.keyboard.press('Enter');
  await expect(item(page, 'Mbah Karto')).toContainText('Menggali besi.');
  await expectSound(page);
});

test('a spirit asks for work as soon as it is met', async ({ page }) => {
  const descend = { type: 'descend', approach: 'careful' };
  const save = reached((career) => !career.mine.spirits.length && perform(career, descend).state?.mine.spirits.length);
  await goTo(page, save, 'Kota', 'Tambang', 'Coba');
  await answer(page, 'Beri kerja');
  await stored(page, ({ mine }) => mine.spirits[0].level).toBe(6);
});

test('the lift is built', async ({ page }) => {
  await goTo(page, ready({ type: 'buildMachine', machine: 'lift' }), 'Kota', 'Tambang', 'Mesin', 'Pasang');
  await answer(page, 'Ya, pasang');
  await expect(item(page, 'Lift')).toContainText('Terpasang');
});

test('the last quest has an ending at the market, and play goes on', async ({ page }) => {
  await goTo(page, ready({ type: 'finishQuest', quest: 'favourite' }), 'Kota', 'Pasar', 'Selesaikan');
  await expect(heading(page, 'Tujuan baca favorit kota')).toBeVisible();
  await expect(async () => {
    await button(page, 'Lanjut').click({ timeout: 1000 });
    await expect(button(page, 'Selesai')).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await tap(page, 'Selesai');
  await expect(item(page, 'Sari')).toContainText(voiceText.sari.epilogue);
  await expectSound(page);
  await tap(page, 'Lanjutkan bermain');
  await expect(page.getByRole('button', { name: /^Mulai/ })).toBeVisible();
});
