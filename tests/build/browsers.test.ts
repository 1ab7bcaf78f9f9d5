import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lackedByScript, lackedByStyles } from '../support/compat.ts';

/** What a script may use although one of the oldest browsers lacks it, and what happens there instead. */
const GUARDED = {
  moveBefore: 'Preact looks for it first',
  OffscreenCanvas: 'the page paints the shop itself',
  transferControlToOffscreen: 'the same',
  ClipboardItem: 'the text is copied with writeText',
  share: 'the text is copied, or the file downloaded',
  'navigator.wakeLock()': 'the screen dims as it usually does',
};

/** The same for styles. Only what nobody needs in order to play belongs here; else use `@supports`. */
const DISPENSABLE = {
  ':focus-visible': "the browser's own ring shows",
  outline: 'its corners are square',
  start: 'only grids are aligned by it, and they understand it',
  'prefers-reduced-motion': 'nothing is animated',
  'forced-colors': 'no colours are forced',
  'forced-color-adjust': 'the same',
  'text-size-adjust': 'only phones enlarge text, and they have it',
  '-webkit-tap-highlight-color': "a tap has the browser's own colour",
  'accent-color': 'a checkbox has its own colour',
  'text-underline-offset': 'a line lies nearer its word',
  'text-wrap': "a heading's lines are uneven",
  'scrollbar-color': 'a plain scroll bar shows',
  'scrollbar-width': 'the same',
  'overflow-anchor': 'there is no anchoring to turn off',
  'overscroll-behavior': 'the page scrolls on at the end of a list',
  '::-webkit-progress-bar': 'each engine has a rule of its own',
  '::-webkit-progress-value': 'the same',
  '::-moz-progress-bar': 'the same',
};

/** The build's files of one kind, and what its two pages hold inline. */
function built(extension: string, tag: string): [name: string, code: string][] {
  const inline = new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs');
  return readdirSync('dist', { recursive: true, encoding: 'utf8' }).flatMap((name) => {
    const read = () => readFileSync(`dist/${name}`, 'utf8');
    if (name.endsWith(extension)) return [[name, read()]];
    return /^(index\.html|launch-.*\.txt)$/.test(name)
      ? [...read().matchAll(inline)].map(([, code]) => [name, code])
      : [];
  });
}

async function unexcused(sources, lackedBy, excuses): Promise<string[]> {
  expect(sources.map(([name]) => name)).toContain('index.html');
  expect(sources.length).toBeGreaterThan(5);
  const found = [];
  for (const [name, code] of sources) {
    for (const feature of await lackedBy(code)) if (!(feature in excuses)) found.push(`${name}: ${feature}`);
  }
  return found;
}

describe('the oldest browsers', () => {
  it('have all that the built scripts need', async () => {
    expect(await unexcused(built('.js', 'script'), lackedByScript, GUARDED)).toEqual([]);
  });

  it('have all that the built styles need', async () => {
    expect(await unexcused(built('.css', 'style'), lackedByStyles, DISPENSABLE)).toEqual([]);
  });
});

describe('the check', () => {
  it.each([
    ['structuredClone(a)', 'structuredClone'],
    ['Object.fromEntries(a)', 'fromEntries'],
    ['a.at(-1)', 'at'],
    ['a.replaceAll(b, c)', 'replaceAll'],
    ['a.replaceChildren()', 'replaceChildren'],
    ['a.roundRect(0, 0, 1, 1)', 'roundRect'],
    ['a?.b', 'a?.b'],
    ['a ||= b', expect.stringContaining('Parsing error')],
    ['a.matches(":has(b)")', '":has(b)"'],
    ['RegExp(`(?<=a)b`)', '`(?<=a)b`'],
  ])('finds %s', (code, feature) => {
    expect(lackedByScript(code)).toContainEqual(feature);
  });

  it.each([
    ['a{width:min(1px,1%)}', 'min()'],
    ['a{--b:clamp(1px,1vh,1%)}', 'clamp()'],
    [':is(a,b){top:0}', ':is'],
    ['a{inset:0}', 'inset'],
    ['a{aspect-ratio:1}', 'aspect-ratio'],
    ['a{height:1dvh}', 'dvh'],
    ['a{overflow-wrap:anywhere}', 'anywhere'],
    ['a{gap:4px;display:flex}', 'flex gap'],
    ['@supports (top:0){a{top:0}}a{inset:0}', 'inset'],
  ])('finds %s', async (sheet, feature) => {
    expect(await lackedByStyles(sheet)).toContain(feature);
  });
});
