// A whole day with one thumb, on a held clock, so that its waits are counted rather than timed.
import { fitAmong } from '../../src/sim/career/books/match.ts';
import { talkWith } from '../../src/sim/career/books/talk.ts';
import { leadsOf } from '../../src/sim/career/leads.ts';
import { titleText } from '../../src/text/id/career/titles/all.ts';
import { asking } from '../support/books.ts';
import { after, exported, hurry, sleep, tick, withCareer, withShelves } from '../support/career.ts';
import {
  goToView,
  heading,
  holdTime,
  hurryButton,
  NEW,
  openCareer,
  scene,
  storedSave,
  time,
  waitOnClock,
} from './support/career.ts';
import { group, TITLES } from './support/dashboard.ts';
import { button, link } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const morningOf = (name) => after(exported(name), [sleep]);
const tonight = (page) => page.getByRole('region', { name: 'Malam ini' });

async function open(page, save) {
  await holdTime(page);
  await openCareer(page, save);
}

/** Choosing a book, by way of "Cari di rak" where the table has none. */
async function advise(page) {
  const { career } = await storedSave(page);
  const [ask] = career.today.askers;
  const { shortlist } = talkWith(career, ask);
  const inSight = fitAmong(ask, shortlist.length ? shortlist : career.books.table);
  const title = inSight ?? fitAmong(ask, career.books.known);
  if (!title) return page.getByRole('button', { name: /^Saya carikan/ }).click();
  if (!inSight) await button(page, 'Cari di rak').click();
  const { name } = titleText[title];
  await page.getByRole('button', { name: `Lihat ${name}` }).click();
  await button(page, `Sarankan ${name}`).click();
}

for (const name of ['keen-evening20', 'keen-evening47']) {
  test(`the day after ${name} takes few idle taps and little waiting, and nothing in it lapses`, async ({
    page,
  }, info) => {
    let [idleTaps, waited] = [0, 0];
    async function idle(control) {
      idleTaps++;
      await control.click();
    }
    async function waitFor(shown) {
      const wait = await waitOnClock(page, shown);
      waited += wait;
      return wait;
    }
    // A bargain is there to be passed over, there is always more energy to spend, and the cart goes every night.
    const lapsing = async () => {
      const { career } = await storedSave(page);
      return leadsOf(career).filter(
        ({ lastDay, reason }) => lastDay === career.day && !['deal', 'energy', 'newTitles'].includes(reason),
      );
    };
    const morning = morningOf(name);
    await open(page, morning);
    const card = page.getByRole('region', { name: 'Pagi ini' });
    await waitOnClock(page, card);
    for (const { reason } of await lapsing()) {
      await (reason === 'birthday'
        ? card.getByRole('button', { name: /^Kirim kado/ })
        : card.locator('article button').last()
      ).click();
    }
    await expect.poll(lapsing).toEqual([]);

    await idle(button(page, 'Mulai'));
    await expect(page.locator('.shop-side').locator('a, button, input')).toHaveCount(6);
    await idle(hurryButton(page));
    const [request, close] = [button(page, 'Nanti dulu'), button(page, 'Ya, tutup')];
    const stopped = page.locator('.controls small');
    for (;;) {
      expect(await waitFor(request.or(close).or(stopped).first())).toBeLessThanOrEqual(3000);
      if (await close.isVisible()) break;
      if ((await stopped.textContent()) === 'Ada pembaca menunggu') {
        await expect(request).toBeVisible();
        await advise(page);
        await idle(button(page, 'Lanjut'));
      } else await idle(hurryButton(page));
    }
    await idle(close);

    await waitFor(tonight(page));
    const evening = tonight(page).getByRole('button', { name: /^Malam baca.*terakhir/ });
    if (await evening.isVisible()) {
      await idle(evening);
      await button(group(page, 'Tiga judul'), 'Pilih').click();
      for (const at of [0, 1, 2]) await page.getByRole('dialog').locator('.entry-choice button').nth(at).click();
      await idle(page.getByRole('button', { name: /3\/3/ }));
      await button(page, 'Mulai Malam baca').click();
      await idle(button(page, 'Kembali ke toko'));
      await waitFor(tonight(page));
    }
    const book = tonight(page).getByRole('button', { name: /Baca “/ });
    if (await book.isVisible()) {
      await idle(book);
      await page.getByRole('button', { name: /^Baca di/ }).click();
      await idle(button(page, 'Tutup'));
    }
    await idle(tonight(page).getByRole('button', { name: /^Kardus loak/ }));
    await page
      .getByRole('button', { name: /^Beli Rp/ })
      .first()
      .click();
    for (const left of [3, 2, 1]) await idle(button(page, `Ambil satu (sisa ${left})`));
    await expect.poll(lapsing).toEqual([]);
    const { today } = (await storedSave(page)).career;
    expect(today.advice.fit + today.advice.promised).toBe(today.asked.length);
    await idle(button(page, 'Mulai hari baru'));
    await waitFor(card);

    info.annotations.push({
      type: 'day',
      description: `${today.asked.length} readers, ${idleTaps} idle taps, ${waited} ms`,
    });
    expect(idleTaps).toBeLessThanOrEqual(15);
    expect(waited).toBeLessThanOrEqual(25_000);
  });
}

test('the smallest screens show the picture, a waiting reader and the main button together', async ({ page }) => {
  await open(page, asking('retiredSailor', after(morningOf('keen-evening47'), [tick(5)])));
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(scene(page)).toBeInViewport({ ratio: 0.93 });
    for (const control of [scene(page).getByRole('button', { name: /Ada saran/ }), button(page, 'Mulai')]) {
      await expect(control).toBeInViewport({ ratio: 1 });
      const isOnTop = await control.evaluate((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      expect(isOnTop).toBe(true);
    }
  }
});

test('a hurry shows the minutes go by, ends where the rules end it, and can be cut short', async ({ page }) => {
  const morning = morningOf('keen-evening47');
  await open(page, morning);
  await button(page, 'Mulai').click();
  await hurryButton(page).click();
  await expect(time(page)).toHaveText('08:12');
  await button(page, 'Jeda').click();
  await page.clock.runFor(3000);
  await expect(time(page)).toHaveText('08:12');
  await expect(page.getByRole('dialog')).toBeHidden();

  await hurryButton(page).click();
  await waitOnClock(page, button(page, 'Nanti dulu'));
  expect((await storedSave(page)).career).toEqual(after(morning, [hurry]).career);
});

test('a hurry says why it stopped, until that is mended', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const lastCopies = withShelves(withCareer(NEW, { staysAtTill: true }), { items: 1 });
  await open(page, lastCopies);
  await button(page, 'Mulai').click();
  for (let why = ''; !why.startsWith('Stok'); ) {
    await hurryButton(page).click();
    await waitOnClock(page, page.locator('.controls small'));
    why = await page.locator('.controls small').textContent();
    if (why === 'Ada pembaca menunggu') await button(page, 'Nanti dulu').click();
  }
  await button(page, 'Atur toko').click();
  for (const title of Object.values(TITLES)) {
    await group(page, title).getByRole('spinbutton').fill('1');
    await group(page, title)
      .getByRole('button', { name: /^Pesan/ })
      .click();
  }
  await expect(page.locator('.controls small')).toBeHidden();
});

test('the first day begins with a reader', async ({ page }) => {
  await open(page, NEW);
  await expect(scene(page).locator('.kit-note')).toBeHidden();
  await button(page, 'Mulai').click();
  await waitOnClock(page, scene(page).locator('.kit-note'));
  await expect(scene(page)).toContainText('Ia sedang mencari buku');
});

test('a lead is one tap there and one back, and leaves the list and its badge when done', async ({ page }) => {
  await openCareer(page, exported('keen-evening47'));
  const boxes = tonight(page).getByRole('button', { name: /^Kardus loak/ });
  await expect(tonight(page).getByRole('listitem')).toHaveCount(4);
  const badge = Number.parseInt(await link(page, 'Toko').locator('b').textContent(), 10);
  await expect(link(page, 'Toko')).toHaveAccessibleDescription(`${badge} menunggu`);
  await boxes.click();
  await page
    .getByRole('button', { name: /^Beli Rp/ })
    .first()
    .click();
  for (const left of [3, 2, 1]) await button(page, `Ambil satu (sisa ${left})`).click();
  await goToView(page, 'Toko');
  await expect(heading(page, 'Malam ini')).toBeFocused();
  await expect(boxes).toBeHidden();
  await expect(link(page, 'Toko')).toHaveAccessibleDescription(`${badge - 1} menunggu`);
  await expect(page.locator('.ledger caption')).toHaveText(['Pelanggan', 'Toko', 'Pemasukan & biaya', 'Hasil']);
});
