import { expect, type Page } from '@playwright/test';

/** Runs in the page. */
function dropNewScripting(): void {
  const lacking: [object, ...string[]][] = [
    [window, 'OffscreenCanvas', 'ClipboardItem', 'structuredClone', 'WeakRef'],
    [Navigator.prototype, 'share', 'canShare', 'wakeLock'],
    [Clipboard.prototype, 'write'],
    [Element.prototype, 'moveBefore', 'replaceChildren'],
    [CanvasRenderingContext2D.prototype, 'roundRect', 'reset'],
    [IDBTransaction.prototype, 'commit'],
    [Blob.prototype, 'text', 'arrayBuffer'],
    [Promise, 'allSettled', 'any', 'withResolvers'],
    [String.prototype, 'replaceAll', 'matchAll'],
  ];
  for (const [owner, ...names] of lacking) for (const name of names) delete owner[name];

  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function () {
    focus.call(this);
  };
  const { matches } = Element.prototype;
  Element.prototype.matches = function (selector) {
    if (/:(focus-visible|is\(|has\()/.test(selector)) throw new DOMException(selector, 'SyntaxError');
    return matches.call(this, selector);
  };
}

/** Runs in the page. The sheets are changed once parsed, because the page's policy refuses any other text. */
function dropNewStyles(): void {
  function drop(parent): void {
    for (const [index, rule] of [...[...parent.cssRules].entries()].reverse()) {
      if (rule instanceof CSSSupportsRule || /:(focus-visible|is\(|has\()/.test(rule.selectorText))
        parent.deleteRule(index);
      else if (rule instanceof CSSMediaRule) drop(rule);
      else
        for (const name of [...(rule.style ?? [])]) {
          if (/\b(min|max|clamp)\(/.test(rule.style.getPropertyValue(name))) rule.style.removeProperty(name);
        }
    }
  }
  const dropAll = () => [...document.styleSheets].forEach(drop);
  document.addEventListener('load', dropAll, true);
  document.addEventListener('DOMContentLoaded', () => {
    dropAll();
    // Its modal lies on the page, and not on the screen.
    document.styleSheets[0]?.insertRule('@layer { dialog { position: absolute } }');
  });
}

/** Takes from the page what Chrome 71 on Android lacks. */
export async function asOldChrome(page: Page): Promise<void> {
  await page.addInitScript(dropNewScripting);
  await page.addInitScript(dropNewStyles);
}

/** Two things can't be taken away, nor seen in one rule: a flex box's gaps (Chrome 84), and a grid of a button's parts (83). */
export async function expectOldLayout(page: Page): Promise<void> {
  const lacking = await page.evaluate(() =>
    [...document.querySelectorAll('body *')].flatMap((element) => {
      const { display, rowGap, columnGap } = getComputedStyle(element);
      const hasFlexGap = display.endsWith('flex') && [rowGap, columnGap].some((gap) => Number.parseFloat(gap) > 0);
      const isGridButton = display.endsWith('grid') && element.localName === 'button' && element.childElementCount > 0;
      return hasFlexGap || isGridButton ? [`${display}: ${element.cloneNode().outerHTML}`] : [];
    }),
  );
  expect.soft(lacking, page.url()).toEqual([]);
}
