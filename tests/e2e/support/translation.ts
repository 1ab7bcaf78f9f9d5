import type { Page } from '@playwright/test';

/** As Chrome does it: each text node gives way to a `font` element, except in drawings and where the page opts out. */
export function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentNode.closest('font, svg, [translate=no]')) continue;
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  });
}
