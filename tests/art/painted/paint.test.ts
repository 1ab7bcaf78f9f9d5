import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test, vi } from 'vitest';
import { CoverArt } from '../../../src/art/books/cover.tsx';
import { paint } from '../../../src/art/kit/painted/paint.ts';
import { trace } from '../../../src/art/kit/painted/trace.ts';
import { skyOf } from '../../../src/art/kit/sky.tsx';
import { CAST } from '../../../src/art/people/cast.ts';
import { seatedReader } from '../../../src/art/people/readers.tsx';
import { Piece } from '../../../src/art/shop/furniture.tsx';
import { Room } from '../../../src/art/shop/room.tsx';
import { EXTENSION_IDS } from '../../../src/sim/career/content/extensions.ts';
import { PIECE_IDS } from '../../../src/sim/career/content/furniture.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { WEEK_IDS } from '../../../src/sim/career/content/weeks.ts';

vi.stubGlobal('Path2D', class {});

/** Every call that painting makes of a canvas, as text. */
function callsFor(art): string[] {
  const calls: string[] = [];
  const noting = () =>
    new Proxy(
      { globalAlpha: 1 },
      {
        get: (set, name: string) => set[name] ?? ((...given) => calls.push(`${name}(${given})`) && noting()),
      },
    );
  // Cloned, as it is on its way to the painter's thread.
  render(h(() => paint(noting(), structuredClone(trace(art)), { serif: 'serif', sans: 'sans-serif' })));
  return calls;
}

const grown = { name: 'Senja', marketing: 3, bench: true, stairs: true, corner: true };
const rooms = WEEK_IDS.flatMap((week) => [
  h(Room, { ...grown, week, sky: skyOf(10, 'sunny'), extensions: [] }),
  h(Room, { ...grown, week, sky: skyOf(21, 'rain'), extensions: EXTENSION_IDS }),
]);

/** An attribute outside these would be dropped without a word. The round caps and joins are the canvas's own. */
const KNOWN =
  /^(id|d|[cr]?[xy]|width|height|fill|stroke(-width|-dasharray)?|transform|opacity|clip-path|viewBox|font-size|textLength|lengthAdjust|offset|stop-\w+|aria-hidden)=|^(stroke-line\w+="round|preserveAspectRatio="none|class="kit-plain|x2="0"|y2="1")/;

test.each([
  ['room', rooms],
  ['cover', TITLE_IDS.map((title) => h(CoverArt, { title }))],
  ['person', Object.values(CAST).map(seatedReader)],
  ['piece', PIECE_IDS.map((kind) => h(Piece, { kind }))],
])('every %s is painted with all the shapes that its SVG has', (_, pictures) => {
  for (const art of pictures) {
    const svg = render(h('svg', {}, art));
    const shapes = svg.replace(/<clipPath.*?<\/clipPath>/g, '').match(/<(path|rect|ellipse|text)\b/g);
    const calls = callsFor(art);
    expect(calls.filter((call) => /^(fill|fillRect|fillText|stroke)\(/.test(call))).toHaveLength(shapes.length);
    expect(calls.join()).not.toMatch(/NaN|undefined/);
    expect(svg.match(/[\w-]+="[^"]*"/g).filter((attribute) => !KNOWN.test(attribute))).toEqual([]);
  }
});

test('an element that can’t be painted is not passed over', () => {
  expect(() => callsFor(h('pattern', {}))).toThrow("<pattern> can't be painted.");
});
