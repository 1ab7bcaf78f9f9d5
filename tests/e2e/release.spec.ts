import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { defaultDay, skip, skips } from '../support/ten-day.ts';
import { balance, time } from './support/career.ts';
import { expectDay, logLines, openGame, perform, stat } from './support/dashboard.ts';
import { accept, offerUpdate } from './support/offline.ts';
import { fact } from './support/settings.ts';
import { button, link, openSettings, pressInDialog, returnToApp, untilOfflineReady } from './support/shell.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

const RELEASE = 'tests/fixtures/releases/665000f.tar.gz';

function unpack(archive: string, folder: string): string {
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-xzf', '-'], { cwd: folder, input: readFileSync(archive) });
  return folder;
}

/** Figures rather than sentences, which a later version may reword. */
async function board(page, day: number) {
  await expectDay(page, day);
  return { cash: await stat(page, 'Kas').innerText(), lines: await logLines(page).count() };
}

async function shop(page) {
  await expect(button(page, 'Mulai')).toBeVisible();
  return { time: await time(page).innerText(), balance: /Rp[\d.]+/.exec(await balance(page).innerText())[0] };
}

async function playEveryMode(page) {
  for (const move of skips(10)) await perform(page, move);
  await pressInDialog(page, 'Coba strategi lain');
  await expectDay(page, 1);
  for (const move of defaultDay) await perform(page, move);

  await link(page, 'Riwayat').click();
  await page.getByRole('link', { name: 'Permainan ke-1' }).click();
  await button(page, 'Main ulang dengan nasib yang sama').click();
  for (const move of skips(2)) await perform(page, move);

  await link(page, 'Tantangan harian').click();
  await expectDay(page, 1);
  for (const move of skips(3)) await perform(page, move);

  await link(page, 'Karier').click();
  await button(page, 'Mulai').click();
  await expect(time(page)).not.toHaveText('08:00');
  await button(page, 'Jeda').click();
}

/** Opens each mode by its address, as a launch would, and notes where it stands. */
async function visitEveryMode(page, onEachBoard = async () => {}) {
  async function launch(address: string) {
    await page.goto('icon.svg');
    await page.goto(`./#/${address}`);
  }
  async function note(day: number) {
    const seen = await board(page, day);
    await onEachBoard();
    return seen;
  }
  await launch('karier');
  const career = await shop(page);
  await launch('tantangan');
  const challenge = await note(4);
  await launch('riwayat');
  const history = await stat(page, 'Laba tertinggi').innerText();
  await page.getByRole('link', { name: 'lanjutkan hari 3' }).click();
  const replay = await note(3);
  await launch('klasik');
  return { career, challenge, history, replay, tenDay: await note(2) };
}

test('a player of release 665000f plays offline, updates, and resumes every mode', async ({ profile, site }, info) => {
  test.slow();
  site.publish(unpack(RELEASE, info.outputPath('release')));
  const page = await profile.launch();
  // The challenge must not meet midnight.
  await page.clock.setSystemTime('2026-12-25T09:00+07:00');
  await openGame(page);
  await untilOfflineReady(page);

  site.cut(/./);
  await playEveryMode(page);
  const before = await visitEveryMode(page);
  await openSettings(page);
  const oldVersion = await fact(page, 'Versi').innerText();

  site.cut(undefined);
  await offerUpdate(page, site, 'dist');
  await accept(page);
  await site.stop();
  await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
  await expect(fact(page, 'Versi')).not.toHaveText(oldVersion);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

  expect(await visitEveryMode(page, () => perform(page, skip))).toEqual(before);
  await link(page, 'Karier').click();
  await button(page, 'Mulai').click();
  await expect(time(page)).not.toHaveText(before.career.time);
});

test('one who plays it in English still has Karier in English, offline, after the update', async ({
  page,
  site,
}, info) => {
  site.publish(unpack(RELEASE, info.outputPath('release')));
  await openGame(page);
  await untilOfflineReady(page);
  await openSettings(page);
  await button(page, 'English').click();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();

  site.publish('dist');
  await expect(async () => {
    await returnToApp(page);
    await expect(button(page, 'Update')).toBeVisible({ timeout: 2000 });
  }).toPass();
  // Before the new version's page has run, so that only the install can have fetched the words.
  await site.stop();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(fact(page, 'Offline play')).toHaveText('Ready');
  await page.goto('./#/karier');
  await expect(button(page, 'Skip')).toBeVisible();
});
