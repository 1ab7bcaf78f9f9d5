import { whyNot } from '../../src/sim/career/actions.ts';
import { after, closing, exported, sleep } from '../support/career.ts';
import { reached } from '../support/town.ts';
import { heading, openCareer } from './support/career.ts';
import { expectAccessible } from './support/checks.ts';
import { button } from './support/shell.ts';
import { expect, test } from './support/test.ts';
import { goTo, stored } from './support/town.ts';

test('Idulfitri leads its morning, and goes from door to door to a book for Pak Gono', async ({ page }) => {
  await openCareer(page, after(exported('keen-evening47'), [sleep, ...closing, sleep, ...closing, sleep]));
  await expect(heading(page, 'Idulfitri')).toBeVisible();
  await page.getByText('Idulfitri: dari pintu ke pintu').click();
  const beat = page.locator('.scene-beat');
  for (const host of ['Bu Ratmi', 'Bang Ucok', 'Sari', 'Bayu', 'Mbak Ningsih', 'Mei Lan', 'Wulan']) {
    await button(page, 'Lanjut').press('Enter');
    await expect(beat.locator('strong')).toHaveText(host);
  }
  await expectAccessible(page);
  for (const words of ['Pintu terakhir', 'Bukan menunggu tamu', 'bahan baru', 'Pak Gono mau cerita laut']) {
    await button(page, 'Lanjut').press('Enter');
    await expect(beat).toContainText(words);
  }
  await page.reload();
  await button(page, 'Pilihkan buku').click();
  await page.getByRole('dialog').getByRole('searchbox').fill('mercusuar');
  await page.getByRole('button', { name: /^Pilih .*Mercusuar/i }).click();
  await button(page, 'Lanjut').press('Enter');
  await expect(beat).toContainText('Persis pengalamanku');
  await button(page, 'Selesai').press('Enter');
  await expect(page.getByText('Gelasnya kurang.')).toBeVisible();
  await stored(page, ({ scenes }) => scenes.idulfitri1.choice).toEqual({ book: 'lighthouse', fits: true });
});

test('the town’s map marks where a quest waits, until it is handed in', async ({ page }) => {
  const handIn = { type: 'finishQuest', quest: 'meetGono' } as const;
  await goTo(
    page,
    reached((career) => career.today.closed && !whyNot(career, handIn)),
    'Kota',
  );
  await expect(button(page, 'Pangkas rambut')).toBeVisible();
  await button(page, 'Pondok Pak Gono: ada yang menunggu').click();
  await button(page, 'Selesaikan').click();
  await stored(page, ({ goals }) => goals.quests).toContain('meetGono');
  await page.goto('./#/karier/kota');
  await page.reload();
  await expect(button(page, 'Pondok Pak Gono')).toBeVisible();
});
