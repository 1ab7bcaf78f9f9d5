import { titleText } from '../../src/text/id/career/titles/all.ts';
import { CHRISTMAS, finishedOn } from '../support/challenge.ts';
import { goToView, NEW, openCareer } from './support/career.ts';
import { expectUsable } from './support/checks.ts';
import { button, link, pressInDialog } from './support/shell.ts';
import { putSave } from './support/storage.ts';
import { expect, test } from './support/test.ts';

/** The share sheet belongs to the system, so a stand-in notes what it was handed. */
function withShareSheet(page, { takesFiles }) {
  return page.addInitScript((takesFiles) => {
    navigator.canShare = ({ files }) => takesFiles || !files;
    navigator.share = async ({ text, files = [] }) => {
      const pictures = await Promise.all(files.map((file) => createImageBitmap(file)));
      window.shared = { text, widths: pictures.map(({ width }) => width) };
    };
  }, takesFiles);
}

async function openResult(page) {
  await putSave(page, 'challenge', finishedOn(CHRISTMAS - 400));
  await page.goto('./#/tantangan/2025-11-20');
  await button(page, 'Lihat hasil').click();
}

async function share(page, label) {
  await page.evaluate('window.shared = undefined');
  await pressInDialog(page, label);
  return (await page.waitForFunction(() => window.shared)).jsonValue();
}

const RESULT_LINK = expect.stringMatching(/#\/tantangan\/2025-11-20$/);

test('a result is shared as a picture with its link, and fetches nothing of Karier', async ({ page, site }) => {
  await withShareSheet(page, { takesFiles: true });
  await openResult(page);
  await expect(page.getByRole('dialog').getByRole('img', { name: '20 November 2025' })).toBeVisible();
  await expectUsable(page);
  expect(await share(page, 'Bagikan hasil')).toEqual({ text: RESULT_LINK, widths: [1080] });
  expect(site.requests.filter((address) => /career|book/.test(address))).toEqual([]);
});

test('a picture that fails to load leaves the text to share', async ({ page, site }) => {
  await withShareSheet(page, { takesFiles: true });
  site.cut(/result-picture/);
  await openResult(page);
  expect(await share(page, 'Bagikan hasil')).toEqual({ text: RESULT_LINK, widths: [] });
});

test('where a guard against fingerprinting gives stripes for a picture, the text goes alone', async ({ page }) => {
  await withShareSheet(page, { takesFiles: true });
  await page.addInitScript(() => {
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = function (...format) {
      const pen = this.getContext('2d');
      for (let x = 0; x < this.width; x++) {
        pen.fillStyle = `hsl(${(x % 8) * 45} 80% 50%)`;
        pen.fillRect(x, 0, 1, this.height);
      }
      window.isScrambled = true;
      return toDataURL.apply(this, format);
    };
  });
  await openResult(page);
  await page.waitForFunction(() => window.isScrambled);
  await expect(page.locator('.share-preview')).toHaveCount(0);
  expect(await share(page, 'Bagikan hasil')).toEqual({ text: RESULT_LINK, widths: [] });
});

test("Karier's table is shown as a picture, and shared as that, or as text, or downloaded", async ({ page }) => {
  await withShareSheet(page, { takesFiles: false });
  await openCareer(page, NEW);
  await goToView(page, 'Katalog');
  await button(page, 'Pamerkan meja').click();
  const names = NEW.career.books.table.map((title) => titleText[title].name);
  await expect(page.getByRole('dialog').getByRole('img', { name: names[0] })).toBeVisible();
  await expectUsable(page);

  const { text, widths } = await share(page, 'Bagikan meja');
  expect(widths).toEqual([]);
  for (const part of [...names, '#/karier']) expect(text).toContain(part);
  await page.evaluate('navigator.canShare = () => true');
  expect(await share(page, 'Bagikan meja')).toEqual({ text, widths: [1080] });

  await page.evaluate('navigator.share = undefined');
  await pressInDialog(page, 'Bagikan meja');
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Unduh gambarnya').click()]);
  expect(download.suggestedFilename()).toBe('toko-buku-senja.jpg');
});
