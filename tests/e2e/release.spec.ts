import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { SAVE_KEYS } from '../../src/saves/keys.ts';
import { fixtureText } from '../support/fixtures.ts';
import { defaultDay, skip, skips } from '../support/ten-day.ts';
import { balance, time } from './support/career.ts';
import { expectDay, logLines, openGame, perform, stat } from './support/dashboard.ts';
import { accept, offerUpdate } from './support/offline.ts';
import { card, chooseFile, download, fact } from './support/settings.ts';
import { button, link, notices, openSettings, pressInDialog, returnToApp, untilOfflineReady } from './support/shell.ts';
import { delayNextWrite, readStored } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

function unpack(release: string, folder: string): string {
  const archive = `tests/fixtures/releases/${release}.tar.gz`;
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

async function playTheTenDayModes(page) {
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
}

async function runTheClock(page) {
  await link(page, 'Karier').click();
  const { time: before } = await shop(page);
  await button(page, 'Mulai').click();
  await expect(time(page)).not.toHaveText(before);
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
  site.publish(unpack('665000f', info.outputPath('release')));
  const page = await profile.launch();
  // The challenge must not meet midnight.
  await page.clock.setSystemTime('2026-12-25T09:00+07:00');
  await openGame(page);
  await untilOfflineReady(page);

  site.cut(/./);
  await playTheTenDayModes(page);
  await runTheClock(page);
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

async function importCareer(page, name: string) {
  await chooseFile(page, fixtureText(`careers/${name}.json`));
  await button(page, 'Ya, ganti').click();
  await expect(card(page, 'Impor')).toContainText('Simpanan sudah diganti.');
}

test('on a slow, nearly full phone, a player of 8559d48 updates, plays every mode offline, and exports it all', async ({
  profile,
  site,
}, info) => {
  test.slow();
  site.publish(unpack('8559d48', info.outputPath('release')));
  const page = await profile.launch();
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  async function leaveRoom(room: (used: number) => number) {
    const { usage } = await devtools.send('Storage.getUsageAndQuota', { origin });
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + room(usage) });
  }
  await page.clock.setSystemTime('2026-12-25T09:00+07:00');
  await openGame(page);
  await untilOfflineReady(page);
  await playTheTenDayModes(page);
  await openSettings(page);
  for (const name of ['shop-day12', 'rich-day30']) await importCareer(page, name);
  const oldTab = await page.context().newPage();
  await oldTab.goto('./#/pengaturan');
  await expect(button(oldTab, 'Urungkan impor')).toBeVisible();

  // For a moment both versions are held.
  await leaveRoom((used) => 1.5 * used);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await offerUpdate(page, site, 'dist');
  await accept(page);
  await site.stop();
  await expect(fact(page, 'Main tanpa internet')).toHaveText('Siap');
  const earlier = card(page, 'Simpanan lama').getByRole('group');
  await expect(earlier).toHaveText([/Hari 12,/]);
  await leaveRoom(() => 500_000);

  // The old release is still open, and keeps what it replaces in its own way.
  await importCareer(oldTab, 'quests-day20');
  await oldTab.close();
  await page.goto('./#/karier');
  await button(page, 'Mulai hari baru').click();
  await shop(page);
  // On this phone a move may show before it is saved, under a notice that says not to leave yet.
  const untilSaved = () => expect(notices(page).getByText('belum tersimpan')).toHaveCount(0);
  await untilSaved();
  await visitEveryMode(page, () => perform(page, skip).then(untilSaved));
  await delayNextWrite(page, 3000);
  await perform(page, skip);
  await runTheClock(page);
  await untilSaved();

  await openSettings(page);
  await expect(earlier).toHaveText([/Hari 30,/, /Hari 12,/]);
  const file = JSON.parse((await download(page)).text);
  expect([Object.keys(file.saves), file.lacks]).toEqual([SAVE_KEYS, undefined]);
  const { 'ten-day': tenDay, history, replay, challenge, career } = file.saves;
  const boards = [tenDay.state, replay.state.boards[0], challenge.state.attempts[0].board];
  expect([...boards.map(({ run }) => run.day), history.state.runs.length]).toEqual([4, 4, 5, 1]);
  const stored = await readStored(page);
  expect([tenDay.state, career.state]).toEqual([stored['ten-day'].state, stored.career.state]);
});

test('one who plays it in English still has Karier in English, offline, after the update', async ({
  page,
  site,
}, info) => {
  site.publish(unpack('665000f', info.outputPath('release')));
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
