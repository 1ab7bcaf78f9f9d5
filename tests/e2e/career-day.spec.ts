import { rupiah } from '../../src/text/numbers.ts';
import {
  AFTERNOON,
  answer,
  balance,
  drawingOf,
  expectTicks,
  goToView,
  heading,
  holdTime,
  hurryButton,
  line,
  NEW,
  openCareer,
  openDesk,
  ruined,
  scene,
  storedSave,
  time,
} from './support/career.ts';
import { expectDay, group, TITLES } from './support/dashboard.ts';
import { button } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const sign = (page) => button(page, 'Tutup toko');
const orderButton = (page, title) => group(page, title).getByRole('button', { name: /^Pesan/ });

/** What a shopkeeper does between two looks at the clock. */
async function attend(page) {
  // All at once, since filling one takes it off the list.
  await scene(page)
    .getByRole('button', { name: /: [0-2] di rak/, disabled: false })
    .evaluateAll((shelves) => {
      for (const shelf of shelves) shelf.click();
    });
  const queue = await scene(page)
    .getByRole('button', { name: /^Layani pelanggan/ })
    .count();
  for (let served = 0; served < queue; served++) await button(page, 'Layani').click({ force: true });
}

test.beforeEach(({ page }) => holdTime(page));

test('a first day is played by taps, from the first order to the next morning', async ({ page }) => {
  await openCareer(page, NEW);
  await expect(button(page, 'Mulai')).toBeInViewport();
  await openDesk(page);
  for (const title of Object.values(TITLES)) {
    await group(page, title).getByRole('spinbutton').fill('3');
    await orderButton(page, title).click();
    await expect(group(page, title)).toContainText('Kardus 3');
  }
  await expect(balance(page)).toHaveText('Rp65');

  await button(page, '12×').click();
  await expect(hurryButton(page)).toBeVisible();

  const hints = new Set();
  while ((await time(page).textContent()) !== '22:00') {
    await page.clock.runFor(1500);
    for (const hint of await scene(page)
      .getByText(/[Kk]etuk/)
      .allTextContents())
      hints.add(hint.split(' ', 2).join(' '));
    await attend(page);
  }
  expect([...hints]).toEqual(expect.arrayContaining(['Ketuk pelanggan', 'Rak menipis.']));
  await button(page, 'Tahan pintu').click();
  await page.clock.runFor(10_000);
  await expect(time(page)).toHaveText('22:00');
  await expect(scene(page)).toContainText('ketuk papan di pintu');
  await sign(page).click();
  await answer(page, 'Ya, tutup');

  // Every book is sold: 8 of each, at Rp61, Rp99 and Rp51.
  const lines = {
    Dilayani: '24',
    Omzet: 'Rp1.688',
    Pembelian: '-Rp435',
    Sewa: '-Rp300',
    'Listrik & air': '-Rp70',
    Pajak: '-Rp84',
    'Laba total': 'Rp799',
    Saldo: 'Rp1.299',
  };
  for (const [name, value] of Object.entries(lines)) await expect(line(page, name)).toHaveText(value);
  await expect(page.getByRole('log')).toContainText('Naik ke level 2!');
  await expect(page.getByRole('main')).toContainText('Terbuka: Rumah, Kasir pertama');
  await expect(page.getByRole('main')).toContainText('pulang karena raknya kosong');

  await button(page, 'Mulai hari baru').click();
  await expect(page.getByRole('dialog', { name: 'Selamat tidur' })).toBeVisible();
  await page.clock.runFor(3000);
  await expect(page.getByRole('banner')).toContainText('Hari 2 · 08:00');
  await button(page, 'Mulai').click();
  await expect(button(page, '12×')).toHaveAttribute('aria-pressed', 'true');
});

test('a small phone orders at the desk, and sees what is on its way', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openCareer(page, NEW);
  await button(page, 'Mulai').click();
  await expectTicks(page, '08:01');
  const drawing = await drawingOf(page);
  await openDesk(page);
  await expect(orderButton(page, TITLES.novel)).toBeInViewport();
  await orderButton(page, TITLES.novel).click();
  await expect(balance(page)).toHaveText('Rp290');
  await expect(group(page, TITLES.novel)).toContainText('+5 tiba 09:01');
  await expect.poll(() => drawingOf(page)).not.toBe(drawing);
});

test('an order’s quantity follows the suggestion until the player takes it in hand', async ({ page }) => {
  await openCareer(page, NEW);
  await openDesk(page);
  const [novels, business] = [TITLES.novel, TITLES.business].map((title) => group(page, title).getByRole('spinbutton'));
  await expect(novels).toHaveValue('5');
  await group(page, TITLES.kids).getByRole('spinbutton').fill('14');
  await business.focus();
  await orderButton(page, TITLES.kids).click();
  await expect(novels).toHaveValue('1');
  await expect(business).toHaveValue('2');
});

test('a short laptop screen shows the controls beside the picture', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await openCareer(page, NEW);
  for (const name of ['Mulai', 'Tahan pintu']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
});

test('a phone on its side has the whole shop and its controls in one view', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await openCareer(page, NEW);

  for (const part of [scene(page), button(page, 'Mulai'), button(page, 'Atur toko')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test('the sign refuses while a customer is inside, and says why', async ({ page }) => {
  await openCareer(page, AFTERNOON);
  await expect(sign(page)).toBeDisabled();
  await expect(sign(page)).toHaveAccessibleDescription('Masih ada pelanggan di dalam.');
  await sign(page).click({ force: true });
  await expect(page.locator('.remark')).toHaveText('Masih ada pelanggan di dalam.');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a half-typed markup never goes on sale', async ({ page }) => {
  await openCareer(page, NEW);
  await openDesk(page);
  const card = group(page, TITLES.novel);
  const markup = card.getByRole('spinbutton', { name: 'Markup' });
  await button(card, 'Atur').click();
  await markup.fill('12');
  await expect.poll(async () => (await storedSave(page)).typing?.markup).toBe(12);
  await expect(card).toContainText('Rp61, untung Rp19');
  await markup.press('0');
  await markup.press('Enter');
  await expect(card).toContainText('Rp92, untung Rp50');
  await markup.fill('10');
  await markup.blur();
  await expect(card).toContainText('Rp46, untung Rp4');
  await markup.press('ArrowUp');
  await expect(card).toContainText('Rp47, untung Rp5');
  await expect(markup).toHaveValue('11');
});

test('a bankruptcy is not saved, and leads back to an earlier morning', async ({ page }) => {
  const save = ruined();
  await openCareer(page, save);
  await button(page, 'Mulai hari baru').click();
  await expect(heading(page, 'Bangkrut')).toBeVisible();
  await expect(line(page, 'Hari buka')).toHaveText(`${save.career.day}`);
  await expect(line(page, 'Saldo akhir')).toHaveText(rupiah(save.career.balance));
  await button(page, 'Keluar').click();
  await expectDay(page, 1);

  await page.goBack();
  await button(page, 'Mulai hari baru').click();
  await page.reload();
  await expect(heading(page, `Laporan hari ${save.career.day}`)).toBeVisible();
  await button(page, 'Mulai hari baru').click();
  await button(page, 'Menu utama').click();
  await page.getByRole('button', { name: /^Pagi hari 1/ }).click();
  await expect(button(page, 'Mulai')).toBeVisible();
  expect((await storedSave(page)).career).toEqual(NEW.career);
});

test('a new career is asked about first, and leaves no stray step in the history', async ({ page }) => {
  await openCareer(page, AFTERNOON);
  await goToView(page, 'Menu');
  await button(page, 'Karier baru').click();
  await answer(page, 'Batal');
  expect(await storedSave(page)).toEqual(AFTERNOON);
  await button(page, 'Karier baru').click();
  await answer(page, 'Ya, mulai baru');
  await expect(time(page)).toHaveText('08:00');
  await page.clock.runFor(100);
  await button(page, 'Lewati').click();
  await expect(button(page, 'Mulai')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Menu utama')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Mulai')).toBeVisible();
});

test('the question about closing is withdrawn once another tab has moved on', async ({ page, context }) => {
  await openCareer(page, NEW);
  await sign(page).click();
  await expect(page.getByRole('dialog', { name: 'Tutup toko sekarang?' })).toBeVisible();

  const other = await context.newPage();
  await openCareer(other);
  await sign(other).click();
  await answer(other, 'Ya, tutup');
  await expect(heading(other, 'Laporan hari 1')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(heading(page, 'Laporan hari 1')).toBeVisible();
});
