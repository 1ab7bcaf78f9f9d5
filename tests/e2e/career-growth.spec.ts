import { rupiah } from '../../src/text/numbers.ts';
import { after, rush, sleep } from '../support/career.ts';
import {
  drawingOf,
  fullyGrown,
  goToView,
  holdTime,
  hurryToClosing,
  line,
  openCareer,
  openDesk,
  storedSave,
  thrifty,
} from './support/career.ts';
import { group, TITLES } from './support/dashboard.ts';
import { card } from './support/settings.ts';
import { button } from './support/shell.ts';
import { expect, test } from './support/test.ts';

test('one thing of each kind is bought, seen in the picture and felt in the shop', async ({ page }) => {
  const save = after(thrifty(14), [sleep]);
  await openCareer(page, save);
  await goToView(page, 'Kembangkan');

  const drawing = () => drawingOf(page);
  async function buy(control) {
    const before = await drawing();
    await control.click();
    await expect.poll(drawing).not.toBe(before);
    await expect(page.locator('.showroom')).toBeInViewport({ ratio: 1 });
  }
  for (const upgrade of ['Pajangan', 'Isi ulang', 'Muatan']) {
    await buy(card(page, TITLES.kids).getByRole('group', { name: upgrade }).getByRole('button'));
  }
  await expect(card(page, TITLES.kids)).toContainText('Terisi sendiri 1,5 →');
  for (const section of ['Sudut roti', 'Pojok elektronik']) await buy(group(page, section).getByRole('button'));
  await button(page, 'Tim & iklan').click();
  await buy(button(page, 'Rekrut kasir'));
  await buy(button(group(page, 'Selebaran'), 'Pilih'));
  await button(page, 'Perabot').click();
  await group(page, 'Tanaman pot').getByRole('button').click();
  await buy(button(page, 'Tempat 2'));
  await button(page, 'Pindahkan').click();
  await expect(button(page, 'Tempat 2: Tanaman pot')).toBeVisible();
  await buy(button(page, 'Tempat 1'));
  await button(page, 'Prestasi').click();
  await expect(group(page, 'Serba ada')).toContainText('Tercapai');

  await goToView(page, 'Toko');
  await openDesk(page);
  await expect(group(page, TITLES.kids)).toContainText(/Rp56, untung Rp21.*Rak \d+\/10/);
  await expect(page.getByRole('button', { name: /^Isi rak Sudut roti/ })).toBeVisible();
  // Rent 300 + 2 × 100, a wage of 100, flyers at 40 and utilities of 70.
  await expect(page.getByRole('banner')).toContainText('Tagihan Rp710');
  expect((await storedSave(page)).career.balance).toBe(save.career.balance - 450 - 1500 - 200);
});

test('a section that has opened up is on a small phone’s first screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openCareer(page, thrifty(8));
  await goToView(page, 'Kembangkan');
  await expect(group(page, 'Sudut roti').getByRole('button')).toBeInViewport();
});

test('what cannot be bought says what it lacks', async ({ page }) => {
  await openCareer(page, thrifty(1));
  await goToView(page, 'Kembangkan');
  const corner = group(page, 'Pojok elektronik').getByRole('button');
  await expect(corner).toBeDisabled();
  await expect(corner).toHaveAccessibleDescription('Perlu level 5.');
});

test('standing orders and cashiers play out a day at once, by the same rules', async ({ page }) => {
  const grown = fullyGrown();
  const standing = grown.career.shelves.map(({ id }) => ({ type: 'setStandingOrder', shelf: id, count: 50 }));
  const save = after(grown, [{ type: 'orderItself', isOn: true }, ...standing, rush, sleep]);
  const { report } = after(save, [rush]).career;
  expect(report.tally.served).toBeGreaterThan(50);

  await holdTime(page);
  await openCareer(page, save);
  await button(page, 'Mulai').click();

  await hurryToClosing(page);
  await expect(line(page, 'Dilayani')).toHaveText(`${report.tally.served}`);
  await expect(line(page, 'Saldo')).toHaveText(rupiah(report.balance));

  // The report stays at its top once the question has given up its step in the history.
  await page.clock.runFor(100);
  await expect.poll(() => page.evaluate(() => history.state?.layer)).toBeFalsy();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
