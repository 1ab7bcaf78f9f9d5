import { after, atLevel, plainMorning, rush, understaffed, withCareer, withShelves } from '../support/career.ts';
import { answer, balance, fullyGrown, holdTime, line, NEW, openCareer, putCareer, ruined } from './support/career.ts';
import { expectNoSidewaysScroll, expectUsable, expectWholeWords } from './support/checks.ts';
import { group } from './support/dashboard.ts';
import { button } from './support/shell.ts';
import { expect, SMALL_PHONE, test } from './support/test.ts';

const BARE = withShelves(atLevel(plainMorning, 5), { items: 0 });

test.use({ viewport: SMALL_PHONE, contextOptions: { reducedMotion: 'reduce' } });

test('spending after closing warns of tomorrow’s bills', async ({ page }) => {
  await holdTime(page);
  await openCareer(page, after(withCareer(BARE, { balance: 1356 }), [{ type: 'close' }]));
  await button(page, 'Kembangkan').click();
  await group(page, 'Pojok elektronik').getByRole('button').click();
  await expect(page.getByRole('dialog', { name: 'Tagihan besok terancam' })).toBeVisible();
  await answer(page, 'Tetap bangun');
  await expect(balance(page)).toHaveText('Rp56');
});

test('closing into bankruptcy says so, and asks once', async ({ page }) => {
  await holdTime(page);
  await openCareer(page, withCareer(plainMorning, { balance: 56 }));
  await button(page, 'Tutup toko').click();
  await expect(page.getByRole('dialog')).toContainText('tutup sekarang berarti bangkrut');
  await answer(page, 'Ya, tutup');
  await expect(line(page, 'Saldo')).toHaveText('-Rp244');
});

test('hurrying foretells the report, which shows stock-outs as no part of those who left', async ({ page }) => {
  const { served, stockOuts } = after(understaffed, [rush]).career.report.tally;
  await openCareer(page, after(understaffed, [{ type: 'holdDoor', held: true }]));
  await button(page, 'Percepat sampai tutup').click();
  await expect(page.getByRole('dialog')).toContainText(`dibuka lagi. ${served} pelanggan akan dilayani.`);
  await expect(page.getByRole('dialog')).toContainText('Tingkatkan Isi ulang');
  await expectUsable(page);
  await page.getByRole('checkbox', { name: 'Berhenti untuk yang minta saran' }).uncheck();
  await button(page, 'Ya, percepat').click();
  await expect(line(page, 'Dilayani')).toHaveText(`${served}`);
  await expect(page.getByRole('main')).toContainText(`Dari ${stockOuts} orang yang kehabisan stok`);
  await expect(page.getByRole('rowheader', { name: 'Kehabisan stok' })).toHaveCSS('padding-left', '0px');
});

test('a minus stays with its amount wherever the line ends', async ({ page }) => {
  await openCareer(page, withCareer(NEW, { balance: 56 }));
  await button(page, 'Tutup toko').click();
  await expect(page.getByRole('dialog')).toContainText('bangkrut');
  // Every amount on the page, the repair's among them, is pushed to a line's end by one of these.
  for (let indent = 0; indent < 160; indent += 8) {
    await page.locator('dialog .error, .morning-news p').evaluateAll((all, px) => {
      for (const one of all) one.style.textIndent = `${px}px`;
    }, indent);
    await expectWholeWords(page);
  }
});

for (const [language, name] of Object.entries({ id: 'Bahasa Indonesia', en: 'English' })) {
  test(`no word breaks at 320 px (${language})`, async ({ page }) => {
    await page.goto('./#/pengaturan');
    await button(page, name).click();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    for (const save of [fullyGrown(), ruined()]) {
      await page.goto('icon.svg');
      await putCareer(page, save);
      await page.goto('./#/karier');
      const views = page.locator('.career > nav a');
      await expect(views.first()).toBeVisible();
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      for (const view of await views.all()) {
        await view.click();
        await expect(view).toHaveAttribute('aria-current', 'page');
        await expectWholeWords(page);
        for (const tab of await page.locator('.growth .tabs button').all()) {
          await tab.click();
          await expectWholeWords(page);
          await expectNoSidewaysScroll(page);
        }
      }
    }
  });
}
