import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectAccessible(page: Page): Promise<void> {
  // Legacy mode spares a tab for each check; the game has no frames.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

export async function expectBigTargets(page: Page): Promise<void> {
  const targets = await page
    .locator('a, button, input, select, summary, textarea')
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.map((one) => ({ html: one.outerHTML, side: Math.min(one.offsetWidth, one.offsetHeight) })),
    );
  expect(targets).not.toEqual([]);
  expect(targets.filter(({ side }) => side < 44)).toEqual([]);
}

/** Neither the page nor anything in it scrolls sideways or spills out of its box. */
export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const tooWide = await page
    .locator('html, dialog, [role=log], .card, .notice, button')
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.outerHTML.slice(0, 120)),
    );
  expect(tooWide).toEqual([]);
}

/** No line ends inside a word, or between an amount and its sign. */
export async function expectWholeWords(page: Page): Promise<void> {
  const broken = await page.evaluate(() => {
    const found: string[] = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (text.parentElement.closest('svg, .unseen')) continue;
      for (const { 0: word, index } of text.textContent.matchAll(/[-+]?\u2060?Rp[\d.,]*\d|\p{L}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
      }
    }
    return found;
  });
  expect(broken).toEqual([]);
}

/** Access, targets and width, for one state of one screen. */
export async function expectUsable(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectBigTargets(page);
  await expectNoSidewaysScroll(page);
}

/** The narrowest screen, with the browser's text at 200%. */
export async function withLargeText(page: Page): Promise<void> {
  await page.setViewportSize({ width: 320, height: 568 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}
