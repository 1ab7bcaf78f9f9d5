import { withCareer } from '../support/career.ts';
import { buy } from '../support/ten-day.ts';
import { balance, NEW, openCareer, openDesk, storedSave } from './support/career.ts';
import {
  buyButton,
  group,
  logLines,
  markup,
  openButton,
  openGame,
  played,
  quantity,
  stat,
} from './support/dashboard.ts';
import { button } from './support/shell.ts';
import { readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test('a field is left alone while typing, and shows the number used once it is left', async ({ page }) => {
  await openGame(page);
  for (const [field, cases] of [
    [markup(page), { ' 45 ': 45, '45%': 45, '045': 45, '45,5': 46, 45.5: 46, 999: 160, 0: 5, '-5': 5 }],
    [quantity(page), { 99: 30, '1.500': 30, '1,500': 30, 0: 1 }],
  ]) {
    for (const [typed, used] of Object.entries(cases)) {
      await field.clear();
      await field.pressSequentially(typed);
      await expect(field).toHaveValue(typed);
      await field.blur();
      await expect(field).toHaveValue(`${used}`);
    }
  }
});

test('acting uses the number that the field then shows', async ({ page }) => {
  await openGame(page);
  await quantity(page).fill('99');
  await quantity(page).press('Enter');
  await expect(quantity(page)).toHaveValue('30');
  await expect(stat(page, 'Kas')).toHaveText('Rp240');
  await markup(page).fill('45,5');
  await openButton(page).click();
  await expect(logLines(page)).toHaveCount(3);
  expect((await readStored(page))['ten-day'].state.run.log[1].markup).toBe(46);
});

test('what is no number gets the range at its field, and changes nothing', async ({ page }) => {
  const state = played(buy('kids', 1));
  await openGame(page, state);
  for (const typed of ['', 'abc', '1e2']) {
    await quantity(page).fill(typed);
    await buyButton(page).click();
    await expect(quantity(page)).toHaveAccessibleDescription('Isi dengan angka 1–30.');
    await markup(page).fill(typed);
    await openButton(page).click();
    await expect(markup(page)).toHaveAccessibleDescription('Isi dengan angka 5–160.');
  }
  await markup(page).fill('50');
  await expect(page.getByRole('alert')).toHaveText(['Isi dengan angka 1–30.']);
  await expect
    .poll(async () => (await readStored(page))['ten-day'].state)
    .toEqual({ ...state, typed: { ...state.typed, novel: '1e2', markup: '50' } });
});

test('the steppers count every tap, and stop at the ends', async ({ page }) => {
  await openGame(page);
  await button(group(page, 'Novel Hangat'), 'Kurangi').click({ clickCount: 4 });
  await expect(quantity(page)).toHaveValue('1');
  await button(group(page, 'Novel Hangat'), 'Tambah').click({ clickCount: 5 });
  await expect(quantity(page)).toHaveValue('6');
});

test('Karier refuses an order of less than one, and reads 1,000 as more than can be paid for', async ({ page }) => {
  await openCareer(page, NEW);
  await openDesk(page);
  for (const typed of ['0', '-5', '0,6']) {
    await quantity(page).fill(typed);
    await quantity(page).press('Enter');
    await expect(quantity(page)).toHaveAccessibleDescription('Isi dengan angka 1–99.');
    await expect(quantity(page)).toHaveValue(typed);
  }
  await quantity(page).fill('1,000');
  await quantity(page).press('Enter');
  await expect(quantity(page)).toHaveValue('99');
  expect(await storedSave(page)).toEqual(NEW);
  await quantity(page).fill('1');
  await quantity(page).press('Enter');
  await expect(balance(page)).toHaveText('Rp458');
});

test('a standing order of one digit is saved before its field is left', async ({ page }) => {
  const adjust = button(group(page, 'Novel Hangat'), 'Atur');
  const standing = page.locator('#standing-novel');
  await openCareer(page, withCareer(NEW, { ordersItself: true }));
  await openDesk(page);
  await adjust.click();
  await standing.fill('7');
  await expect.poll(async () => (await storedSave(page)).typing?.count).toBe(7);
  await page.reload();
  await openDesk(page);
  await adjust.click();
  await expect(standing).toHaveValue('7');
  expect((await storedSave(page)).career.shelves[0].standingOrder).toBe(7);
  await standing.clear();
  await standing.pressSequentially('25');
  await standing.blur();
  await expect.poll(async () => (await storedSave(page)).career.shelves[0].standingOrder).toBe(25);
  await expect(standing).toHaveValue('25');
});

test('a markup of 12 outlives a reload, and 20 is never in force on the way to 200', async ({ page }) => {
  const adjust = button(group(page, 'Novel Hangat'), 'Atur');
  const field = group(page, 'Novel Hangat').getByRole('spinbutton', { name: /^Markup/ });
  async function stored() {
    const { career, typing } = await storedSave(page);
    return { inForce: career.shelves[0].markup, typed: typing?.markup };
  }
  await openCareer(page, NEW);
  await openDesk(page);
  await adjust.click();
  await field.fill('12');
  await expect.poll(stored).toEqual({ inForce: 45, typed: 12 });
  await page.reload();
  await openDesk(page);
  await adjust.click();
  await expect(field).toHaveValue('12');

  await field.fill('20');
  await expect.poll(stored).toEqual({ inForce: 12, typed: 20 });
  await field.press('End');
  await field.press('0');
  await field.blur();
  await expect.poll(stored).toEqual({ inForce: 160 });
  await expect(field).toHaveValue('160');
});
