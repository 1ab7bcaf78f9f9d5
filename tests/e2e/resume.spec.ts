import { buy, defaultDay, open, skip, skips } from '../support/ten-day.ts';
import {
  expectDay,
  expectScreen,
  logLines,
  markup,
  openGame,
  perform,
  played,
  quantity,
  screenOf,
  stat,
} from './support/dashboard.ts';
import { notices, returnToApp } from './support/shell.ts';
import { fixSeed, readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test('a killed browser comes back to the same screen, mid-run and at the result', async ({ profile }) => {
  let page = await profile.launch();
  await openGame(page);
  await quantity(page, 'kids').fill('12');
  for (const moves of [[buy('novel', 9), open(60)], skips(9)]) {
    for (const move of moves) await perform(page, move);
    const screen = await screenOf(page);
    await profile.kill();
    page = await profile.launch();
    await openGame(page);
    await expectScreen(page, screen);
  }
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(quantity(page, 'kids')).toHaveValue('12');
});

test('a reload after every action gives the same run as none', async ({ page }) => {
  const moves = [...defaultDay, buy('business', 30), buy('business', 30), skip, open(80), ...skips(6), open(45)];
  await fixSeed(page, 7);
  await openGame(page);
  for (const move of moves) {
    await perform(page, move);
    const screen = await screenOf(page);
    await page.reload();
    await expectScreen(page, screen);
  }
  expect((await readStored(page))['ten-day'].state.run).toEqual(played(...moves).run);
});

test('half-typed text and a closed result come back too', async ({ page }) => {
  await openGame(page, played(...skips(10)));
  await page.getByRole('dialog').press('Escape');
  await markup(page).fill(' 52,');
  await expect.poll(async () => (await readStored(page))['ten-day'].state.typed.markup).toBe(' 52,');
  await page.reload();
  await expect(markup(page)).toHaveValue(' 52,');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('two tabs follow one run', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page);
  await openGame(other);
  await perform(page, buy('novel', 5));
  await expect(stat(other, 'Nilai stok')).toHaveText('5 buku');
  await perform(other, open(50));
  await expectScreen(page, await screenOf(other));
});

test('a tab that missed the news never overwrites the newer save', async ({ page, context }) => {
  const stale = await context.newPage();
  await stale.addInitScript(() => delete window.BroadcastChannel);
  await openGame(page, played());
  await openGame(stale);
  for (const move of defaultDay) await perform(page, move);
  await expectDay(stale, 1);

  await stale.getByRole('button', { name: 'Lewati hari' }).click();
  await expectDay(stale, 3);
  expect((await readStored(page))['ten-day'].state).toEqual(played(...defaultDay, skip));

  await returnToApp(page);
  await expectDay(page, 3);
  await expect(logLines(page)).toHaveCount(6);
  await expect(notices(page)).toBeEmpty();
});
