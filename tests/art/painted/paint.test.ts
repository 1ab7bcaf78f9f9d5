import { readdirSync, readFileSync } from 'node:fs';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test, vi } from 'vitest';
import { paint } from '../../../src/art/kit/painted/paint.ts';
import { trace } from '../../../src/art/kit/painted/trace.ts';
import { everyPicture } from './every-picture.ts';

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

const isMark = (call: string) => /^(fill|fillRect|fillText|stroke)\(/.test(call);
const marksOf = (art) =>
  callsFor(art)
    .filter(isMark)
    .map((call) => call.split('(')[0]);

test('every picture of the shop is understood, and painted with all the shapes that its SVG has', () => {
  for (const { name, draw } of everyPicture()) {
    const svg = render(h('svg', {}, h(draw)));
    const shapes = svg.replace(/<clipPath.*?<\/clipPath>/g, '').match(/<(path|rect|ellipse|text)\b/g) ?? [];
    const calls = callsFor(h(draw));
    expect(calls.filter(isMark), name).toHaveLength(shapes.length);
    expect(calls.join(), name).not.toMatch(/NaN|undefined/);
  }
});

test('those pictures include one of every drawing in the shop’s source', () => {
  const folder = 'src/art/shop';
  const source = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const drawings = source.join().match(/\bpicture\(/g);
  const kinds = new Set(everyPicture().map(({ name }) => name.split(' ')[0]));
  expect(kinds.size).toBe(drawings.length);
});

test.each(['translate(10 20)scale(2)', 'translate(10 20) scale(2)', 'translate(10, 20), scale(2,2)'])(
  '%s moves and then scales',
  (transform) => {
    expect(callsFor(h('g', { transform }))).toEqual(['save()', 'translate(10,20)', 'scale(2,2)', 'restore()']);
  },
);

const PATH = { d: 'M0 0h9v9z', fill: '#fff' };
const RECT = { x: 0, y: 0, width: 9, height: 5, fill: '#fff' };

test('a path is filled, stroked, or both', () => {
  expect(marksOf(h('path', PATH))).toEqual(['fill']);
  expect(marksOf(h('path', { ...PATH, stroke: '#000' }))).toEqual(['fill', 'stroke']);
  expect(marksOf(h('path', { ...PATH, stroke: '#000', fill: 'none' }))).toEqual(['stroke']);
  expect(marksOf(h('path', { ...PATH, fill: 'none' }))).toEqual([]);
});

test.each([
  ['<pattern>', h('pattern', {})],
  ['<g transform="skewX(9)">', h('g', { transform: 'skewX(9)' })],
  ['<g transform="rotate(9 1 1)">', h('g', { transform: 'rotate(9 1 1)' })],
  ['<g stroke-linecap="butt">', h('g', { 'stroke-linecap': 'butt' })],
  ['<g fill="#fff">', h('g', { fill: '#fff' })],
  ['<path opacity="0.5">', h('g', {}, h('path', { ...PATH, opacity: 0.5 }))],
  ['<path d="M0 NaN">', h('path', { ...PATH, d: 'M0 NaN' })],
  ['<path fill="currentColor">', h('path', { ...PATH, fill: 'currentColor' })],
  ['<path> with no fill', h('path', { d: PATH.d })],
  ['<rect stroke="#000">', h('rect', { ...RECT, stroke: '#000' })],
  ['<rect width="50%">', h('rect', { ...RECT, width: '50%' })],
  ['url(#nothing)', h('rect', { ...RECT, fill: 'url(#nothing)' })],
  ['url(#nothing)', h('g', { 'clip-path': 'url(#nothing)' })],
  ['<linearGradient> with no x2', h('linearGradient', { id: 'across' })],
  ['A round gradient in an oblong', [h('radialGradient', { id: 'glow' }), h('rect', { ...RECT, fill: 'url(#glow)' })]],
  ['<clipPath> with 2 paths', h('clipPath', { id: 'both' }, h('path', PATH), h('path', PATH))],
  ['<rect>', h('clipPath', { id: 'box' }, h('rect', RECT))],
  ['<svg> of another shape than its viewBox', h('svg', { x: 0, y: 0, width: 9, height: 5, viewBox: '0 0 5 5' })],
])('%s is refused', (what, art) => {
  expect(() => callsFor(art)).toThrow(`${what} can't be painted.`);
});
