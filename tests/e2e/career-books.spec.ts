import { fitAmong } from '../../src/sim/career/books/match.ts';
import { talkWith } from '../../src/sim/career/books/talk.ts';
import { askOf } from '../../src/sim/career/content/asks.ts';
import { ADVICE } from '../../src/sim/career/content/book-settings.ts';
import { TITLE_IDS, titleHas, titleOf } from '../../src/sim/career/content/titles.ts';
import { traitsWanted } from '../../src/sim/career/core/judge.ts';
import { suitsWeek } from '../../src/sim/career/core/trade.ts';
import { titleText } from '../../src/text/id/career/books.ts';
import {
  cantSayRequests,
  conversationText,
  halfRememberedRequests,
  openingLines,
  requestText,
} from '../../src/text/id/career/readers.ts';
import { chapterScripts } from '../../src/text/id/career/scenes/chapters.ts';
import { asking, stocked, withBooks } from '../support/books.ts';
import { after, atLevel, exported, sleep } from '../support/career.ts';
import { fixtureText } from '../support/fixtures.ts';
import { dueFor } from '../support/scenes.ts';
import { amended } from '../support/town.ts';
import { balance, goToView, heading, hurryButton, openCareer, openDesk, storedSave, time } from './support/career.ts';
import { expectUsable, expectWholeWords, withLargeText } from './support/checks.ts';
import { openGame } from './support/dashboard.ts';
import { pressByKeyboard } from './support/keyboard.ts';
import { chooseFile } from './support/settings.ts';
import { button, link, untilOfflineReady } from './support/shell.ts';
import { fixSeed } from './support/storage.ts';
import { expect, PHONE, test } from './support/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' }, viewport: { width: 360, height: 640 } });

const SAILOR = asking('retiredSailor');
const ALL = TITLE_IDS.length;
const close = { type: 'close' };
const asker = (page) => page.getByRole('button', { name: 'Ada saran?' });
const dialog = (page, name) => page.getByRole('dialog', { name });
const look = (page, title) => button(page, `Lihat ${titleText[title].name}`);
const recommend = (page, title) => button(page, `Sarankan ${titleText[title].name}`);

async function answerRightly(page) {
  await expect(dialog(page, 'Ada saran?')).toBeVisible();
  const { today, books } = (await storedSave(page)).career;
  const [ask] = today.askers;
  await recommend(page, fitAmong(ask, books.table)).click();
  await button(dialog(page, /Pas sekali!|Pas, tetapi habis/), 'Lanjut').click();
  return ask;
}

/** Hurrying stops for each reader, and goes on by itself once they are answered. */
async function hurryToTheReport(page, day) {
  const [request, close] = [dialog(page, 'Ada saran?'), button(page, 'Ya, tutup')];
  if (day > 1) await button(page, 'Mulai').click();
  await hurryButton(page).click();
  for (;;) {
    await expect(request.or(close)).toBeVisible();
    if (await close.isVisible()) break;
    await answerRightly(page);
  }
  await close.click();
  await expect(heading(page, `Laporan hari ${day}`)).toBeVisible();
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, a newcomer recommends a book, hears how it went, and opens a box for a wish', async ({
    page,
    site,
  }) => {
    await fixSeed(page, 7);
    await openGame(page);
    await untilOfflineReady(page);
    await site.stop();
    await goToView(page, 'Karier');
    for (const next of ['Lanjut', 'Lanjut', 'Buka pintunya', 'Atur toko']) await button(page, next).click();
    for (const next of ['Pesan otomatis', 'Jaga kasir', 'Atur toko', 'Mulai']) await button(page, next).click();
    await asker(page).click();
    const first = await answerRightly(page);
    await button(page, 'Jeda').click();

    for (const day of [1, 2, 3]) {
      await hurryToTheReport(page, day);
      if (day === 3) break;
      await button(page, 'Mulai hari baru').click();
    }
    await expect(page.getByRole('region', { name: 'Buku tamu' }).getByRole('figure')).toContainText('Hari 3');
    await goToView(page, 'Katalog');
    await button(page, 'Buku tamu').click();
    await expect(page.getByText(requestText[first].note)).toBeVisible();

    await goToView(page, 'Toko');
    await link(page, 'Kardus loak').click();
    const { offers, wishList, known } = (await storedSave(page)).career.books;
    const { ask } = wishList.find((wish) => !fitAmong(wish.ask, known));
    await expect(page.getByRole('region', { name: 'Daftar titipan' })).toContainText(requestText[ask].ask);
    const hinted = offers.findIndex(({ trait }) => traitsWanted(askOf(ask).wants).includes(trait));
    await page.getByRole('button', { name: /^Beli/ }).nth(hinted).click();
    for (let left = 3 + hinted; left; left--) await button(page, `Ambil satu (sisa ${left})`).click();
    await expect(page.getByText(`Pas untuk titipan ${requestText[ask].name}!`)).toBeVisible();
    await link(page, 'Lihat di Katalog').click();
    await expect(page.getByText(new RegExp(`^1[01] / ${ALL} judul$`))).toBeVisible();
  });

  test('offline, a half-remembered cover is found among sixty, and its card is signed', async ({ page, site }) => {
    const { name, ask } = halfRememberedRequests.buffaloMaybe;
    const known = [...new Set([...stocked.career.books.known, ...TITLE_IDS])].slice(0, 60);
    await page.setViewportSize(PHONE);
    await openCareer(page, asking('buffaloMaybe', withBooks(atLevel(stocked, 2), { known })));
    await untilOfflineReady(page);
    await site.stop();
    await page.reload();
    await asker(page).click();
    await expect(page.getByText(conversationText.lessons.halfRemembered)).toBeVisible();
    await button(page, 'Cari di rak').click();
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('60 judul');
    await look(page, 'sleepyBuffalo').scrollIntoViewIfNeeded();
    await expect(look(page, 'sleepyBuffalo').locator('.cover')).toBeVisible();
    await expect(page.getByText(ask)).toBeInViewport({ ratio: 1 });
    await expectUsable(page);

    // Looking at a cover offers nothing, and Back returns to the same place on the shelves.
    const place = await look(page, 'sleepyBuffalo').boundingBox();
    await look(page, 'sleepyBuffalo').click();
    await expect(page.getByRole('region', { name: 'Kartu pembaca' })).toContainText('Masih menunggu');
    await expect(page.getByText(ask)).toBeInViewport({ ratio: 1 });
    await page.goBack();
    await expect(look(page, 'sleepyBuffalo')).toBeFocused();
    expect(await look(page, 'sleepyBuffalo').boundingBox()).toEqual(place);

    await page.getByRole('searchbox').fill('jerapah ungu');
    await expect(page.getByText('Tak ada yang begitu di rakmu.')).toBeVisible();
    await page.getByRole('searchbox').fill(' KERBAU  menguap');
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('1 dari 60 judul');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await recommend(page, 'sleepyBuffalo').click();
    await expect(dialog(page, 'Pas sekali!').getByRole('region', { name: 'Kartu pembaca' })).toContainText(name);
    await expectUsable(page);
    await button(page, 'Lanjut').click();
    await goToView(page, 'Katalog');
    await expect(page.getByText(`1 / ${ALL} punya pembaca`)).toBeVisible();
    await expect(look(page, 'sleepyBuffalo').last()).toHaveAccessibleDescription(/Sudah punya pembaca/);
    await page.goto('./#/karier/jurnal');
    await expect(page.getByRole('group', { name: /^Bab 1/ })).toContainText('1 / 10 judul punya pembaca');
  });

  test('offline, a chapter goes on from its line after a reload, and is read again from the journal', async ({
    page,
    site,
  }) => {
    const { choice, outcome } = chapterScripts.tudung;
    const story = page.getByRole('region', { name: 'Kisah Ana' });
    await openCareer(page, atLevel(dueFor('tudung'), 2));
    await untilOfflineReady(page);
    await site.stop();
    await page.goto('./#/karier/jurnal');
    await button(story, 'Simak').click();
    const beat = page.locator('.scene-beat');
    for (const line of [1, 2]) {
      await button(page, 'Lanjut').click();
      await expect.poll(async () => (await storedSave(page)).career.scenes.tudung.line).toBe(line);
    }
    await expect(beat).toContainText('satu cerita, satu kue');
    await expectUsable(page);
    await page.reload();
    await expect(beat).toContainText('satu cerita, satu kue');

    await link(page, 'Nanti saja').click();
    await page.goto('./#/karier/jurnal');
    await button(story, 'Lanjutkan').click();
    await expect(beat).toContainText('satu cerita, satu kue');
    for (const next of [...Array(6).fill('Lanjut'), choice.replies.story, ...Array(3).fill('Lanjut'), 'Selesai']) {
      await button(page, next).click();
    }
    await expect(page.getByText(outcome)).toBeVisible();
    const told = await page.locator('.transcript').textContent();

    await page.goto('./#/karier/jurnal');
    await expect(story).toContainText('10 / 30 judul punya pembaca');
    await story.getByText('Baca lagi (1)').click();
    await expectUsable(page);
    await link(story, 'Bab 1: Kurang satu').click();
    await expect(page.locator('.transcript')).toHaveText(told);
  });
});

test('by keyboard: the clock waits, a miss shows what would have fitted, and focus is not lost', async ({ page }) => {
  await openCareer(page, SAILOR);
  await pressByKeyboard(page, button(page, 'Mulai'));
  await pressByKeyboard(page, asker(page).first());
  await expect(dialog(page, 'Ada saran?')).toContainText(requestText.retiredSailor.ask);
  await expect(look(page, 'potBand')).toHaveAccessibleDescription(
    `${titleText.potBand.author} ${titleText.potBand.blurb}`,
  );
  const stoppedAt = await time(page).textContent();
  await expectUsable(page);
  await pressByKeyboard(page, recommend(page, 'potBand'));
  await expect(dialog(page, 'Belum pas')).toContainText(/Penunggu Mercusuar\s*Yang pas sebenarnya/);
  await expectUsable(page);
  await expect(time(page)).toHaveText(stoppedAt);
  await pressByKeyboard(page, button(page, 'Lanjut'));
  await expect(time(page)).not.toHaveText(stoppedAt);
  await expect(page.locator('main :focus, main:focus')).toBeAttached();
});

test('by keyboard among every title: a trait folds the others away, and leads only to some that are there', async ({
  page,
}) => {
  const status = page.getByRole('dialog').getByRole('status');
  const atSea = TITLE_IDS.filter((title) => titleHas(title, 'sea'));
  await openCareer(page, withBooks(SAILOR, { known: TITLE_IDS, learnt: TITLE_IDS }));
  await asker(page).click();
  for (const name of ['Cari di rak', 'Ciri', 'Laut']) await pressByKeyboard(page, button(page, name));
  await expect(status).toHaveText(`${atSea.length} dari ${ALL} judul`);
  await expect(look(page, atSea.at(-1))).toBeInViewport();
  await expect(button(page, 'Ciri')).toBeFocused();
  await pressByKeyboard(page, button(page, 'Ciri'));
  const offered = new Set(atSea.flatMap((title) => titleOf(title).traits));
  await expect(page.locator('.filters .trait')).toHaveCount(offered.size);
  await expectUsable(page);
  await pressByKeyboard(page, button(page, 'Laut'));
  await expect(status).toHaveText(`${ALL} judul`);
  await expect(button(page, 'Ciri')).toBeFocused();
});

test('on the smallest screens, a long line of a chapter and its button are both in sight', async ({ page }) => {
  const scene = 'potret';
  await openCareer(
    page,
    after(dueFor(scene), [
      { type: 'beginScene', scene },
      { type: 'turnToLine', scene, line: 6 },
    ]),
  );
  await page.goto(`./#/karier/kisah/${scene}`);
  for (const size of [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ]) {
    await page.setViewportSize(size);
    const [words, next] = [
      await page.locator('.scene-beat p').boundingBox(),
      await button(page, 'Lanjut').boundingBox(),
    ];
    expect(words.y + words.height).toBeLessThanOrEqual(next.y);
    await expect(button(page, 'Lanjut')).toBeInViewport({ ratio: 1 });
    await expectWholeWords(page);
  }
});

test('the one question and the shortlist both outlast a reload, and the tip is given up', async ({ page }) => {
  const [first, second] = cantSayRequests.vagueTelly.questions;
  await openCareer(page, asking('vagueTelly', withBooks(stocked, { known: TITLE_IDS })));
  await asker(page).click();
  await button(page, second.question).click();
  await page.getByRole('button', { name: /^Saya carikan/ }).click();
  await expect(page.getByText(conversationText.narrowed)).toBeVisible();
  await page.reload();
  await asker(page).click();
  await expect(page.getByText(second.answer)).toBeVisible();
  await expect(button(page, first.question)).toBeHidden();
  await expect(page.getByRole('button', { name: /^Sarankan/ })).toHaveCount(ADVICE.shortlist);
  await expectUsable(page);
  const { shortlist } = talkWith((await storedSave(page)).career, 'vagueTelly');
  await recommend(page, fitAmong('vagueTelly', shortlist)).click();
  await expect(dialog(page, 'Pas sekali!')).toContainText(/Terjual Rp\d+\. \+/);
});

test('a reader who is put off keeps waiting, also after a reload, until the door is held', async ({ page }) => {
  await openCareer(page, SAILOR);
  await asker(page).click();
  await button(page, 'Nanti dulu').click();
  await page.reload();
  await expect(asker(page)).toBeVisible();
  await openDesk(page);
  await button(page, 'Tahan pintu').click();
  await expect(asker(page)).toBeHidden();
  await expect(page.getByText('Yang menunggu saran pamit pulang.')).toBeVisible();
});

test('in the catalogue, a title is read, mended and put on the table', async ({ page }) => {
  await openCareer(page, withBooks(atLevel(stocked, 2), { damaged: ['kancil'] }));
  await button(page, 'Meja pilihan').click();
  await expect(page).toHaveURL(/#\/karier\/katalog$/);
  await expect(page.getByText(`9 / ${ALL} judul`)).toBeVisible();
  await expect(page.getByText(`0 / ${ALL} punya pembaca`)).toBeVisible();
  await expect(page.getByRole('group', { name: 'Buku langka' })).toContainText('Tambang, tingkat 40 (2)');
  await expectUsable(page);

  await page.getByRole('button', { name: titleText.kancil.name }).click();
  await page.getByRole('button', { name: /^Perbaiki/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Halaman Ana');
  await expect(page.getByText(openingLines.kancil)).toBeHidden();
  await page.getByRole('button', { name: /^Baca di rumah/ }).click();
  await expect(page.getByText(openingLines.kancil)).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('Hewan');
  await expectUsable(page);
  await page.getByRole('button', { name: `Gantikan ${titleText.potBand.name}` }).click();
  await expect(page.getByRole('region', { name: 'Meja pilihan' })).toContainText(titleText.kancil.name);
  await expect(page.getByText(`10 / ${ALL} judul`)).toBeVisible();
});

test('a garden’s picker opens with one shelf in stock, and each title of another says what it lacks', async ({
  page,
}) => {
  const gardens = { cemara: { stage: 1, titles: [], crate: null, wroteOn: 1, missed: false } };
  const shelves = stocked.career.shelves.map((shelf) => ({ ...shelf, items: 0, boxed: shelf.id === 'kids' ? 17 : 0 }));
  await openCareer(page, amended(stocked, { shelves, villages: { seen: ['cemara'], gardens } }));
  await page.goto('./#/karier/taman/cemara');
  await button(page, 'Pilih judul').click();
  await expect(button(page, `Pilih ${titleText.lighthouse.name}`)).toHaveAccessibleDescription('Stok kurang 12.');
  await expect(button(page, `Pilih ${titleText.sleepyBuffalo.name}`)).toHaveAccessibleDescription('');
});

test('a cover under the week’s table has a name, and replaces only the title that is chosen', async ({ page }) => {
  const before = after(exported('keen-evening20'), [sleep]);
  const { table, known } = before.career.books;
  const title = known.find((one) => suitsWeek(one, before.career.day) && !table.includes(one));
  const tableNow = async () => (await storedSave(page)).career.books.table;
  await openCareer(page, before);
  await page.goto('./#/karier/koran');
  await page.getByRole('region', { name: 'Meja pekan ini' }).getByText(titleText[title].name, { exact: true }).click();
  await expect(dialog(page, titleText[title].name)).toBeVisible();
  expect(await tableNow()).toEqual(table);
  await page.getByRole('button', { name: `Gantikan ${titleText[table[2]].name}` }).click();
  await expect.poll(tableNow).toEqual(table.with(2, title));
});

test('a career from before the catalogue gets a letter and a parcel', async ({ page }) => {
  await page.goto('./#/pengaturan');
  await chooseFile(page, fixtureText('careers/quests-day34.json'));
  await button(page, 'Ya, ganti').click();
  await expect(page.getByText('Simpanan sudah diganti.')).toBeVisible();
  await page.goto('./#/karier');
  await button(page, 'Mulai hari baru').click();
  await button(page, 'Baca surat').click();
  const { known } = (await storedSave(page)).career.books;
  expect(known).toEqual(expect.arrayContaining(exported('quests-day34').career.books.known));
  await expect(dialog(page, 'Paket dari Ana')).toContainText(`${known.length} judul`);
  await button(page, 'Simpan suratnya').click();
  await expect(button(page, 'Baca surat')).toBeHidden();
  await expect(balance(page)).toBeVisible();
});

for (const [size, prepare] of Object.entries({
  '360 px': async () => {},
  '320 px with 200% text': withLargeText,
  'a phone on its side': (page) => page.setViewportSize({ width: 844, height: 390 }),
})) {
  test(`the opening, advice, boxes and catalogue are usable at ${size}`, { tag: '@sweep' }, async ({ page }) => {
    async function tap(control) {
      await control.click();
      await expectUsable(page);
    }
    await openCareer(page, withBooks(SAILOR, { greeting: 'opening' }));
    await prepare(page);
    await tap(button(page, 'Lanjut'));
    await button(page, 'Lewati').click();
    await tap(asker(page));
    await tap(button(page, 'Cari di rak'));
    await tap(button(page, 'Sampul'));
    await tap(look(page, 'lighthouse'));
    await tap(recommend(page, 'lighthouse'));

    await openCareer(page, after(stocked, [close, sleep, close]));
    await prepare(page);
    await tap(link(page, 'Kardus loak'));
    await button(page, 'Beli Rp90').click();
    for (const left of [3, 2]) await button(page, `Ambil satu (sisa ${left})`).click();
    await tap(button(page, 'Ambil satu (sisa 1)'));
    await goToView(page, 'Katalog');
    await tap(button(page, 'Judul'));
    await page.getByRole('button', { name: titleText.sonInLaw.name }).click();
    // Axe takes a button that is scrolled half under the dialog's foot for a small one.
    await page
      .getByRole('button', { name: /^Gantikan/ })
      .last()
      .focus();
    await expectUsable(page);
  });
}
