import { defaultDay, skip } from '../support/ten-day.ts';
import { DAY_TWO, expectDay, group, openGame, perform, played } from './support/dashboard.ts';
import { download } from './support/settings.ts';
import { button, notices } from './support/shell.ts';
import { fixSeed, putSave, readStored, sideTab } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const UNSAVED = 'Kemajuan belum tersimpan';

const BROKEN = {
  'is missing': () => delete window.indexedDB,
  throws: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  },
};

for (const [fault, sabotage] of Object.entries(BROKEN)) {
  test(`where IndexedDB ${fault}, the game plays from memory, says so, and exports`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await fixSeed(page, 7);
    await openGame(page);
    await expect(notices(page)).toContainText(UNSAVED);
    for (const move of defaultDay) await perform(page, move);
    await button(notices(page), 'Ekspor').click();
    expect(JSON.parse((await download(page)).text).saves['ten-day'].state).toEqual(DAY_TWO);
    await expect(notices(page)).toContainText(UNSAVED);
  });
}

test('a database that hangs gets a message and a retry within 3 s, and is not taken for empty', async ({ page }) => {
  await putSave(page, 'ten-day', DAY_TWO);
  // Every other connection waits for as long as an upgrade is kept busy.
  const blocker = await sideTab(page);
  await blocker.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('toko-buku-senja', 2).onupgradeneeded = ({ target: { transaction } }) => {
          const spin = () => {
            transaction.objectStore('saves').count().onsuccess = window.release ? () => transaction.abort() : spin;
          };
          spin();
          resolve();
        };
      }),
  );
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto('./');
  await page.clock.runFor(3000);
  await expect(notices(page)).toContainText('browser tidak menjawab');
  await expect(group(page, 'Kas')).toBeHidden();

  await blocker.evaluate('window.release = true');
  await button(notices(page), 'Coba lagi').click();
  await expectDay(page, 2);
  await expect(notices(page)).toBeEmpty();
});

test('a connection that closes without a word is replaced unnoticed', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await openGame(page, DAY_TWO);
  await page.evaluate(() => window.connection.close());
  await perform(page, skip);
  await expect(notices(page)).toBeEmpty();
  await page.reload();
  await expectDay(page, 3);
});

test('storage that is wiped under a running game is filled again', async ({ page, context, site }) => {
  await openGame(page, DAY_TWO);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'indexeddb' });
  await perform(page, skip);
  await page.reload();
  await expectDay(page, 3);
});

test('while the connection is down play goes on, and the notice lasts until the newest state is saved', async ({
  page,
}) => {
  await openGame(page, DAY_TWO);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.down = true;
    IDBDatabase.prototype.transaction = function (...args) {
      if (window.down) this.close();
      return transaction.apply(this, args);
    };
  });
  for (const move of [skip, skip]) await perform(page, move);
  await expect(notices(page)).toContainText(UNSAVED);
  await page.evaluate('window.down = false');
  await expect(notices(page)).toBeEmpty();
  expect((await readStored(page))['ten-day'].state).toEqual(played(...defaultDay, skip, skip));
});

test('with the quota full play goes on, and is saved once there is room', async ({ profile, site }) => {
  const page = await profile.launch();
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  await page.goto('icon.svg');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await fixSeed(page, 7);
  await openGame(page);
  for (const move of defaultDay) await perform(page, move);
  await expect(notices(page)).toContainText(UNSAVED);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(notices(page)).toBeEmpty();
  expect((await readStored(page))['ten-day'].state).toEqual(DAY_TWO);
});

test('inside a frame, the game says that its saves may not last', async ({ page, site }) => {
  await page.route('**/portal', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<iframe src="${site.url}" width="360" height="640"></iframe>` }),
  );
  await page.goto('portal');
  await expect(page.frameLocator('iframe').getByRole('status')).toContainText('Di dalam situs lain');
});
