import type { Page } from '@playwright/test';
import { shellText } from '../../src/text/id/shell.ts';
import { LINK_PICTURE } from '../build/link-card.ts';

const { width, height } = LINK_PICTURE;

/** Turns a page that shows Karier's shop into the picture of a link: that shop, beside the game's name. */
export async function layOutLinkPicture(page: Page): Promise<void> {
  const shop = await page.getByRole('group', { name: 'Ruang toko' }).screenshot();
  await page.goto('about:blank');
  await page.setViewportSize({ width, height });
  await page.setContent(`
    <style>
      body { display: flex; align-items: center; gap: 44px; box-sizing: border-box; height: ${height}px; margin: 0;
        padding: 0 40px 0 56px; background: linear-gradient(#5d3a68, #b34e28 70%, #e08a3c); color: #fffcf6;
        font: 30px / 1.3 Roboto, system-ui, sans-serif }
      h1 { margin: 0 0 20px; font: 700 92px / 1.02 Georgia, "Noto Serif", serif }
      img { flex: none; max-width: 660px; max-height: 560px; border-radius: 20px; box-shadow: 0 0 0 6px #fffcf6 }
    </style>
    <div><h1>${shellText.title}</h1>${shellText.subtitle}</div>
    <img src="data:image/png;base64,${shop.toString('base64')}" alt="">`);
}
