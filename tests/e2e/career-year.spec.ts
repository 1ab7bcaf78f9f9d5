import { audienceOn, pleases } from '../../src/sim/career/books/reading-evenings.ts';
import { AUDIENCES, GUEST_IDS, GUESTS } from '../../src/sim/career/content/reading-evenings.ts';
import { REQUEST_IDS } from '../../src/sim/career/content/requests/all.ts';
import { costOfChoice, openChoice } from '../../src/sim/career/paper/headlines.ts';
import { titleText } from '../../src/text/id/career/titles/all.ts';
import { guestText } from '../../src/text/id/career/year/evenings.ts';
import { rupiah } from '../../src/text/numbers.ts';
import { after, closing, orderItself, rush, sleep, withShelves } from '../support/career.ts';
import { amended, established } from '../support/town.ts';
import { keenDays } from '../support/year.ts';
import { answer, goToView, heading, openCareer, openDesk, storedSave } from './support/career.ts';
import { expectUsable } from './support/checks.ts';
import { button } from './support/shell.ts';
import { expect, test } from './support/test.ts';
import { item, stored, tapIn } from './support/town.ts';

test.describe.configure({ mode: 'default' });
test.use({ reducedMotion: 'reduce' });

let days: ReturnType<typeof keenDays>;
test.beforeAll(() => {
  days = keenDays(56);
});

const paperLine = (page) => page.getByRole('link', { name: /^Koran Senja/ });

test('a player reads that school is about to start, buys ahead, and is rewarded at its festival', async ({ page }) => {
  await openCareer(page, days.mornings[54]);
  await paperLine(page).click();
  await expect(heading(page, 'Tiga hari lagi: Tahun ajaran baru')).toBeVisible();
  await page.getByRole('region', { name: 'Tawaran Koh Aliong' }).getByRole('button').click();
  await expect(page.getByText('Sisa 4 ikat')).toBeVisible();
  await expectUsable(page);

  const atTill = { type: 'stayAtTill', stays: true };
  await openCareer(page, after(days.evenings[56], [sleep, orderItself(true), atTill]));
  await expect(page.getByRole('region', { name: 'Pagi ini' })).toContainText('Hari pertama sekolah');
  await page
    .getByRole('region', { name: 'Pagi ini' })
    .getByLabel('Markup (%) Bisnis Praktis', { exact: true })
    .fill('70');
  await openDesk(page);
  await tapIn(page, 'Petualangan Anak', 'Atur');
  await page.getByLabel('Markup (%) Petualangan Anak', { exact: true }).fill('100');
  await paperLine(page).click();
  await expect(page.getByText(/Anak.*banyak dicari, rela bayar jauh lebih/)).toBeVisible();
  await expect(page.getByRole('main').locator('input')).toHaveCount(0);
  const suited = page.getByRole('region', { name: 'Meja pekan ini' }).getByRole('listitem');
  const shown = suited.filter({ hasText: 'Di meja' });
  const before = await shown.count();
  await suited.filter({ hasNotText: 'Di meja' }).first().getByRole('button').click();
  await page
    .getByRole('button', { name: /^Gantikan/ })
    .filter({ hasNotText: 'Sedang digemari' })
    .first()
    .click();
  await expect(shown).toHaveCount(before + 1);
  await stored(page, ({ books }) => books.table).not.toEqual(days.evenings[56].career.books.table);
  let priced = await storedSave(page);
  while (!priced.career.today.closed) priced = after(priced, [rush(priced)]);
  await openCareer(page, priced);
  await expect(page.getByText(/Hargamu hari ini menambah untung/)).toBeVisible();
});

test('a choice states its cost, keeps its answer through a reload, and is followed up', async ({ page }) => {
  const sequelOf = (save) =>
    after(save, [{ type: 'answerHeadline', accepted: true }]).career.paper.clippings.find(
      ({ headline, part }) => part === 'afterYes' && headline === openChoice(save.career),
    );
  const costOf = ({ career }) => costOfChoice(openChoice(career), career.day);
  const morning = days.mornings
    .slice(20)
    .find((save) => openChoice(save.career) && costOf(save).price && sequelOf(save));
  await openCareer(page, morning);
  await paperLine(page).click();
  await expect(heading(page, 'Koran Senja')).toBeVisible();
  const story = page.getByRole('article').filter({ hasText: new RegExp(`Perlu .*${rupiah(costOf(morning).price)}`) });
  await story.getByRole('button').first().click();
  await expect(story).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('article').getByRole('status')).not.toBeEmpty();
  await goToView(page, 'Kalender');
  await expect(heading(page, 'Tahun 1')).toBeVisible();
  await expectUsable(page);

  const nights = Array(sequelOf(morning).day - morning.career.day).fill([...closing, sleep]);
  await openCareer(page, after(await storedSave(page), nights.flat()));
  await paperLine(page).click();
  await expect(page.getByRole('heading', { name: /^Lanjutan: / }).first()).toBeVisible();
});

test('a reading evening is planned from the audience’s note, and says why it earned its stars', async ({ page }) => {
  const evening = after(days.mornings[29], closing);
  const { day, books } = evening.career;
  const guest = GUEST_IDS.findLast((id) => GUESTS[id].kind === AUDIENCES[audienceOn(day)].kind);
  await openCareer(page, evening);
  await goToView(page, 'Agenda');
  await goToView(page, 'Malam baca');
  await tapIn(page, 'Tamu', 'Ganti');
  await page.getByRole('button', { name: guestText[guest].name }).click();
  await tapIn(page, 'Tiga judul', 'Pilih');
  const names = books.known
    .filter((one) => pleases(one, day))
    .slice(0, 3)
    .map((title) => titleText[title].name);
  for (const name of names) await button(page, `Pilih ${name}`).click();
  await answer(page, 'Selesai (3/3)');

  await page.reload();
  const programme = page.getByRole('region', { name: 'Susunan acara' });
  await expect(programme.getByRole('listitem')).toHaveText(names);
  // All of the plan is read before the button is reached.
  await expect(programme).toContainText(new RegExp(`${guestText[guest].name}.*Kudapan.*Teh saja.*Mulai Malam baca`));
  await expectUsable(page);
  await button(page, 'Mulai Malam baca').click();
  await expect(heading(page, '2 dari 3 bintang')).toBeFocused();
  await expect(page.getByText('Mereka berharap kudapan yang hangat.')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Kembali ke toko').click();
  await expect(heading(page, 'Laporan hari 29')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Malam ini' })).not.toContainText('Malam baca');
});

test('a year closes with a look back, and the gardens are still to be founded', async ({ page }) => {
  await openCareer(page, amended(days.evenings[56], { villages: { gardens: {} } }));
  await page.getByRole('button', { name: /^Malam tutup tahun/ }).click();
  await expect(heading(page, 'Malam tutup Tahun 1')).toBeVisible();
  for (const name of ['Terlaris', 'Saran terbaik', 'Dari buku tamu', 'Cita-cita Tahun 2']) {
    await expect(page.getByRole('region', { name })).toBeVisible();
  }
  await expectUsable(page);
  await goToView(page, 'Kembangkan');
  await button(page, 'Ruang').click();
  await button(page.getByRole('group', { name: 'Taman baca' }), 'Lihat').click();
  await expect(button(page, 'Rp30.000')).toBeVisible();
  await expectUsable(page);
});

test('the paper is addressed to the shop by its name, as typed', async ({ page }) => {
  const shop = '<b>Rak & Kopi</b>';
  const { own } = days.mornings[30].career;
  await openCareer(page, amended(days.mornings[30], { own: { ...own, names: { ...own.names, shop } } }));
  await paperLine(page).click();
  await expect(page.locator('.newsprint header bdi')).toHaveText(shop);
  await expect(page.getByRole('article').locator('bdi').first()).toHaveText(shop);
});

const FOUNDED = { stage: 1, titles: [], crate: null, wroteOn: 1, missed: false };

test('“Pesanan” holds every kind of order, and each is handed over there', async ({ page }) => {
  const morning = withShelves(days.mornings[48], { boxed: 40 });
  const { books, town } = morning.career;
  const neighbours = town.neighbours.map((one) => ({ ...one, ordered: one.id === 'sari' ? 2 : 0 }));
  await openCareer(
    page,
    amended(morning, {
      books: { ...books, wishList: [{ ask: REQUEST_IDS[0], day: 48, title: null }] },
      town: { neighbours },
      paper: { bulkOrder: { shelf: 'kids', count: 10, due: 49, isFilled: false } },
      villages: { seen: ['cemara'], delivered: {}, parcels: {}, gardens: { cemara: FOUNDED } },
    }),
  );
  await goToView(page, 'Agenda');
  await goToView(page, 'Pesanan');
  const board = page.getByRole('region', { name: 'Pesanan' });
  await expect(board.getByRole('group')).toContainText([
    /Madrasah Nurul Huda.*Tenggat: besok.*10 buku Anak/,
    /Sari.*Memesan 2/,
    /Ipung.*Judulnya belum dipilih/s,
    /Ujang/,
    /Euis/,
    /Karna/,
    /Daftar titipan/,
  ]);
  await expectUsable(page);
  await button(board, 'Antar').click();
  await button(board, 'Serahkan').click();
  await tapIn(page, 'Ujang', 'Bungkus');
  await button(page, `Pilih ${titleText.sleepyBuffalo.name}`).click();
  await tapIn(page, 'Ujang', 'Kirim gerobak');
  await answer(page, 'Ya, muat');
  await expect(item(page, 'Ujang')).toContainText('ikut gerobak malam ini');
  await stored(page, ({ paper, town, villages }) => [
    paper.bulkOrder.isFilled,
    town.neighbours.some(({ ordered }) => ordered),
    villages.trip.village,
  ]).toEqual([true, false, 'cemara']);
});

test('a village leads to its own garden, whose crate waits through a reload for its stock', async ({ page }) => {
  const villages = { seen: ['cemara', 'kaliwatu'], gardens: { kaliwatu: FOUNDED } };
  await openCareer(page, amended(established, { villages }));
  await page.goto('./#/karier/kota/dusun/kaliwatu');
  await tapIn(page, 'Taman baca', 'Lihat');
  await tapIn(page, 'Narti', 'Pilih judul');
  const choice = button(page, `Pilih ${titleText.sleepyBuffalo.name}`);
  await expect(choice).toHaveAccessibleDescription(/^Stok kurang/);
  await choice.click();
  await expect(item(page, 'Narti')).toContainText('Isi peti');
  await page.reload();
  await expect(item(page, 'Narti')).toContainText(/Isi peti: “Selamat Tidur, Kerbau”.*Stok kurang/);

  await openCareer(page, withShelves(await storedSave(page), { boxed: 20 }));
  await page.goto('./#/karier/pesanan/kaliwatu');
  await tapIn(page, 'Narti', 'Kirim');
  await expect(item(page, 'Narti')).toContainText('sedang di jalan');
});
