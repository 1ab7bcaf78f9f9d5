import { start } from '../../src/sim/career/step.ts';
import { drawingOf, goToView, NEW, openCareer, storedSave } from './support/career.ts';
import { expectUsable } from './support/checks.ts';
import { chooseFile, download } from './support/settings.ts';
import { button, openSettings, pressInDialog } from './support/shell.ts';
import { expect, test } from './support/test.ts';

const field = (page, name) => page.getByRole('textbox', { name });
const storedOwn = async (page) => (await storedSave(page)).career.own;
const expectNames = (page, names) => expect.poll(async () => (await storedOwn(page)).names).toMatchObject(names);
const sign = (page) => page.locator('.picture svg text');

test('names of every kind stay as typed, in the picture, in shared text and through an export', async ({ page }) => {
  const names = { shop: '<img src=x> &amp;', owner: 'ليلى 7', cat: '👨‍👩‍👧‍👦'.repeat(24) };
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => void Object.assign(window, { shared: text });
  });
  await openCareer(page, NEW);
  await goToView(page, 'Menu');
  const shop = field(page, 'Nama toko');
  await shop.fill('Pustaka');
  await field(page, 'Nama pemilik').fill(names.owner);
  await field(page, 'Nama kucing').fill(names.cat);

  await shop.focus();
  await shop.press('End');
  await shop.pressSequentially(' Senja di Ujung Gang');
  await shop.blur();
  await expect(shop).toHaveValue('Pustaka Senja di Ujung Gang');
  await expect(shop).toHaveAccessibleDescription(/terlalu panjang: lebih 3 karakter\. Paling banyak 24/);
  await expectNames(page, { ...names, shop: 'Pustaka' });
  await expectUsable(page);

  await shop.fill('   ');
  await expectNames(page, { shop: null });
  await shop.fill(names.shop);
  await button(page, 'Dandani toko').click();
  await expect(sign(page)).toHaveText(names.shop);

  await goToView(page, 'Katalog');
  await button(page, 'Pamerkan meja').click();
  await expect(page.getByRole('dialog').getByRole('img', { name: names.shop })).toBeVisible();
  await pressInDialog(page, 'Bagikan meja');
  const lines = (await (await page.waitForFunction(() => window.shared)).jsonValue()).split('\n');
  expect(lines[0]).toBe(`${names.shop} · Meja pilihanku, hari 1 · Dijaga \u2068${names.owner}\u2069 dan ${names.cat}`);
  expect(lines.at(-1)).toMatch(/#\/karier$/);

  await page.goto('./#/karier/menu');
  await openSettings(page);
  const { text } = await download(page);
  await openCareer(page, start(8));
  await openSettings(page);
  await chooseFile(page, text);
  await button(page, 'Ya, ganti').click();
  await expectNames(page, names);
});

test('the opening offers a name, and the widest stay on their board', async ({ page }) => {
  await openCareer(page, start(7));
  for (const _ of [1, 2]) await button(page, 'Lanjut').click();
  for (const name of ['W'.repeat(12), 'W'.repeat(24), '書'.repeat(24), '📚'.repeat(24), '﷽'.repeat(3)]) {
    await field(page, 'Nama toko').fill(name);
    await expect(sign(page)).toContainText(name);
    const margins = await sign(page).evaluate((text) => {
      const [words, board] = [text, text.previousElementSibling].map((each) => each.getBoundingClientRect());
      return [words.left - board.left, board.right - words.right];
    });
    expect(Math.min(...margins)).toBeGreaterThan(0);
  }
});

test('a look changes the shop as it is chosen, and one still to be earned does not', async ({ page }) => {
  await openCareer(page, NEW);
  await page.goto('./#/karier/menu/dandan/dinding');
  const before = await drawingOf(page);
  await button(page, 'Bata merah Dari Kisah Ana, bab 2').click({ force: true });
  await expect(button(page, 'Kapur gading')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Merah jambu').click();
  await expect.poll(() => drawingOf(page)).not.toBe(before);
  expect((await storedOwn(page)).looks).toEqual({ sign: 'teak', walls: 'guava', awning: 'green' });
  await expectUsable(page);
});
