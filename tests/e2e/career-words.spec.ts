import { after, atLevel, plainMorning, rush, understaffed, withCareer, withShelves } from '../support/career.ts';
import {
  answer,
  balance,
  fullyGrown,
  goToView,
  holdTime,
  hurryToClosing,
  line,
  NEW,
  openCareer,
  putCareer,
  ruined,
} from './support/career.ts';
import { expectNoSidewaysScroll, expectUsable, expectWholeWords } from './support/checks.ts';
import { group } from './support/dashboard.ts';
import { button } from './support/shell.ts';
import { expect, SMALL_PHONE, test } from './support/test.ts';

const BARE = withShelves(atLevel(plainMorning, 5), { items: 0 });

test.use({ viewport: SMALL_PHONE, contextOptions: { reducedMotion: 'reduce' } });

test('spending after closing warns of tomorrow’s bills', async ({ page }) => {
  await holdTime(page);
  await openCareer(page, after(withCareer(BARE, { balance: 1356 }), [{ type: 'close' }]));
  await goToView(page, 'Kembangkan');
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

test('the report shows stock-outs as no part of those who left', async ({ page }) => {
  const { served, stockOuts } = after(understaffed, [rush]).career.report.tally;
  await holdTime(page);
  await openCareer(page, understaffed);
  await button(page, 'Mulai').click();
  await hurryToClosing(page);
  await page.clock.resume();
  await expectUsable(page);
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
    await page.locator('dialog .error, .morning h2').evaluateAll((all, px) => {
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
      }
      await page.goto('./#/karier/usaha');
      await expect(page.locator('.growth')).toBeVisible();
      for (const tab of await page.locator('.growth .tabs button').all()) {
        await tab.click();
        await expectWholeWords(page);
        await expectNoSidewaysScroll(page);
      }
    }
  });
}
