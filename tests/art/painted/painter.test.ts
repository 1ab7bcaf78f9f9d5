import { beforeEach, expect, test, vi } from 'vitest';
import { createPainter } from '../../../src/art/kit/painted/painter.ts';
import { picture } from '../../../src/art/kit/painted/sprite.ts';

const FIT = { size: { width: 400, height: 360 }, scale: 1, fonts: { serif: 'serif', sans: 'sans-serif' } };
const BOX = { x: 0, y: 0, width: 10, height: 10 };

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, 10));
});

/** A painter whose canvas notes what its last frame held. Each sprite has one picture, of the same name. */
function studio({ isCalm = false, isStill = false } = {}) {
  const seen = { frame: [], reports: [], bitmaps: 0 };
  let at = [0, 0];
  const pen = {
    globalAlpha: 1,
    resetTransform() {},
    rotate() {},
    scale() {},
    clearRect: () => seen.frame.splice(0),
    setTransform(...matrix) {
      at = matrix.slice(4);
    },
    drawImage: () => seen.frame.push({ x: at[0], y: at[1], opacity: pen.globalAlpha }),
  };
  const newCanvas = () => ++seen.bitmaps && { getContext: () => ({ setTransform() {} }) };
  const obey = createPainter({ getContext: () => pen, addEventListener() {} }, newCanvas, (it) =>
    seen.reports.push(it),
  );
  obey({ fit: FIT });
  const known = new Set();
  function show(...sprites) {
    const traced = sprites.filter(({ id }) => !known.has(id)).map(({ id }) => ({ name: id, box: BOX, shapes: [] }));
    for (const { id } of sprites) known.add(id);
    const layered = sprites.map((sprite) => ({ ...sprite, layers: [{ name: sprite.id, motion: sprite.motion }] }));
    obey({ show: { sprites: layered, traced, isStill, isCalm } });
  }
  const after = (ms) => vi.advanceTimersByTime(ms) && seen.frame;
  return { seen, obey, show, after };
}

const walker = (x, more) => ({ id: 'walker', at: { x, y: 0 }, glideMs: 1000, ...more });

test('a sprite glides from wherever it has got to, on one bitmap, and the painter then rests', () => {
  const { seen, show, after } = studio();
  show(walker(100, { from: { x: 0, y: 0 } }));
  expect(after(500)[0].x).toBe(49);
  show(walker(250));
  expect(after(510)[0].x).toBe(150);
  expect(after(500)[0].x).toBe(250);
  expect([seen.bitmaps, vi.getTimerCount()]).toEqual([1, 0]);
});

test('where motion is reduced it is there at once, and nothing bobs', () => {
  const { show, after } = studio({ isCalm: true });
  show(walker(100, { from: { x: 0, y: 0 }, motion: 'bob' }));
  expect(after(10)).toEqual([{ x: 100, y: 0, opacity: 1 }]);
  expect(vi.getTimerCount()).toBe(0);
});

test.each([false, true])('a bob goes on for ever, unless the stage is still (%s)', (isStill) => {
  const { show, after } = studio({ isStill });
  show(walker(0, { motion: 'bob' }));
  expect(after(6600)[0].y).toBe(isStill ? 0 : -4);
  expect(vi.getTimerCount()).toBe(isStill ? 0 : 1);
});

test('one who has gone fades at the end of their way', () => {
  const { show, after } = studio();
  show(walker(0));
  after(10);
  show(walker(100, { gone: true }));
  expect(after(710)[0].opacity).toBe(1);
  expect(after(200)[0].opacity).toBeCloseTo(0.4);
  expect(after(100)).toEqual([]);
});

test('the lower is in front, unless a depth says otherwise', () => {
  const { show, after } = studio();
  const standing = (y, depth) => ({ id: `${y}`, at: { x: 0, y }, depth });
  show(standing(30), standing(10), standing(20, 99));
  expect(after(10).map(({ y }) => y)).toEqual([10, 30, 20]);
});

test.each([false, true])('a moment is reported once, when it has been seen in full (calm: %s)', (isCalm) => {
  const { seen, obey, show, after } = studio({ isCalm });
  const cheer = { id: 'cheer', at: { x: 0, y: 0 }, showsMs: 3000 };
  obey({ fit: undefined });
  show(cheer);
  after(5000);
  obey({ fit: FIT });
  expect(after(2900)).toHaveLength(1);
  expect(seen.reports).toEqual(['drawn']);
  expect(after(200)).toEqual([]);
  show(cheer);
  after(100);
  expect(seen.reports).toEqual(['drawn', { shown: 'cheer' }]);
});

test('the next stage has the bitmaps of the last, but nobody glides over from it', () => {
  const { seen, obey, show, after } = studio();
  show(walker(0));
  after(10);
  obey('leave');
  show(walker(100));
  obey({ fit: FIT });
  expect(after(10)[0].x).toBe(100);
  expect(seen).toMatchObject({ bitmaps: 1, reports: ['drawn', 'drawn'] });
});

test('a picture’s name changes with its drawing and with each of its facts', () => {
  const [one, other] = [() => 'one', () => 'other'];
  const names = [picture(BOX, one, { a: 1 }), picture(BOX, one, { a: 2 }), picture(BOX, other, { a: 1 })];
  expect(new Set(names.map(({ name }) => name)).size).toBe(3);
  expect(picture(BOX, one, { a: 1 }).name).toBe(names[0].name);
});

test('told to repaint, it trusts none of its bitmaps', () => {
  const { seen, obey, show, after } = studio();
  show(walker(100));
  after(100);
  obey('repaint');
  expect([after(100).length, seen.bitmaps]).toEqual([1, 2]);
});
