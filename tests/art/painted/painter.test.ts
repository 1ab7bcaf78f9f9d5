import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { createPainter } from '../../../src/art/kit/painted/painter.ts';
import { picture } from '../../../src/art/kit/painted/sprite.ts';
import type { Area } from '../../../src/art/kit/stage.tsx';

const FIT = { size: { width: 400, height: 360 }, scale: 1, fonts: { serif: 'serif', sans: 'sans-serif' } };
const BOX = { x: 0, y: 0, width: 10, height: 10 };

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, 10));
});

const holds = (area, x, y) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

/** A painter whose canvas notes all that was laid on each pixel. Each sprite has one picture, of the same name. */
function studio({ isCalm = false, isStill = false } = {}) {
  const seen = { pixels: new Map(), reports: [], bitmaps: 0, cleared: [] };
  let clip: Area;
  const pen = {
    globalAlpha: 1,
    save() {},
    restore() {},
    beginPath() {},
    clip() {},
    rect(x, y, width, height) {
      clip = { x, y, width, height };
    },
    clearRect(x, y, width, height) {
      seen.cleared.push({ x, y, width, height });
      for (const [key, [pixel]] of seen.pixels)
        if (holds({ x, y, width, height }, ...pixel.at)) seen.pixels.delete(key);
    },
    drawImage({ width, height, turn }, x, y) {
      for (let n = 0; n < width * height; n++) {
        const at = [x + (n % width), y + Math.floor(n / width)];
        if (!holds(clip, ...at) || !holds({ x: 0, y: 0, ...FIT.size }, ...at)) continue;
        const laid = { at, x, y, turn, opacity: pen.globalAlpha };
        seen.pixels.set(`${at}`, [...(seen.pixels.get(`${at}`) ?? []), laid]);
      }
    },
  };
  function newCanvas() {
    seen.bitmaps++;
    const own = {
      setTransform() {},
      translate() {},
      scale() {},
      drawImage() {},
      rotate: (turn) => Object.assign(bitmap, { turn }),
    };
    const bitmap = { getContext: () => own };
    return bitmap;
  }
  const obey = createPainter({ getContext: () => pen, addEventListener() {} }, newCanvas, (it) =>
    seen.reports.push(it),
  );
  obey({ fit: FIT });
  let known = new Set();
  function show(...sprites) {
    const traced = sprites.filter(({ id }) => !known.has(id)).map(({ id }) => ({ name: id, box: BOX, shapes: [] }));
    known = new Set(sprites.map(({ id }) => id));
    const layered = sprites.map((sprite) => ({ ...sprite, layers: [{ name: sprite.id, motion: sprite.motion }] }));
    obey({ show: { sprites: layered, traced, isStill, isCalm } });
  }
  /** The bitmaps on the canvas by then, each found by its last pixel. */
  function after(ms) {
    vi.advanceTimersByTime(ms);
    const corners = [...seen.pixels.values()].flat().filter(({ at, x, y }) => at[0] === x + 9 && at[1] === y + 9);
    return corners.map(({ x, y, opacity }) => ({ x, y, opacity }));
  }
  return { seen, obey, show, after };
}

const walker = (x, more) => ({ id: 'walker', at: { x, y: 0 }, glideMs: 1000, ...more });

test('a sprite glides from wherever it has got to, on one bitmap, and the painter then rests', () => {
  const { seen, show, after } = studio();
  show(walker(100, { from: { x: 0, y: 0 } }));
  // Frames come every 31 ms here, from the tenth.
  expect(after(506)[0].x).toBe(49);
  show(walker(250));
  expect(after(31 + 496)[0].x).toBe(151);
  expect(after(550)[0].x).toBe(250);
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
  expect(after(31 + 713)[0].opacity).toBe(1);
  expect(after(186)[0].opacity).toBeCloseTo(0.4);
  expect(after(140)).toEqual([]);
});

test('the lower is in front, unless a depth says otherwise', () => {
  const { seen, show, after } = studio();
  const standing = (y, depth) => ({ id: `${y}`, at: { x: 0, y }, depth });
  show(standing(3), standing(1), standing(2, 99));
  after(10);
  expect(seen.pixels.get('5,5').map(({ y }) => y)).toEqual([1, 3, 2]);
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
  expect(after(40)[0].x).toBe(100);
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

test('a bob is drawn only as it moves a pixel, and only where it is', () => {
  const { seen, show, after } = studio();
  show({ id: 'shelf', at: { x: 200, y: 200 } }, { id: 'mark', at: { x: 50, y: 50 }, motion: 'bob' });
  after(10);
  seen.cleared.length = 0;
  after(1200);
  // Up by four, and down again.
  expect(seen.cleared).toEqual(Array(8).fill(expect.objectContaining({ x: 50, width: 10, height: 11 })));
});

test('a walk has about thirty frames a second however often it is told, and four turned poses', () => {
  const { seen, show, after } = studio();
  const frames = vi.spyOn(globalThis, 'requestAnimationFrame');
  for (let ms = 0; ms < 1000; ms += 5) {
    show(walker(300, { from: { x: 0, y: 0 }, motion: 'waddle' }));
    after(5);
  }
  expect(frames.mock.calls.length).toBeGreaterThanOrEqual(30);
  expect(frames.mock.calls.length).toBeLessThanOrEqual(34);
  expect(seen.bitmaps).toBe(5);
});

test('whatever the sprites do, drawing what changed leaves the canvas as drawing it all does', () => {
  const place = fc.constantFrom(0, 6, 14, 40);
  const sprite = fc.record({
    id: fc.constantFrom('a', 'b', 'c', 'd'),
    at: fc.record({ x: place, y: place }),
    depth: fc.option(fc.nat(2), { nil: undefined }),
    glideMs: fc.constantFrom(0, 200),
    gone: fc.constantFrom(false, false, true),
    motion: fc.constantFrom(undefined, 'waddle', 'bob', 'cheer'),
  });
  const showings = fc.array(fc.uniqueArray(sprite, { selector: ({ id }) => id, minLength: 1 }), { minLength: 2 });
  fc.assert(
    fc.property(showings, (all) => {
      vi.clearAllTimers();
      const due = [];
      vi.stubGlobal('requestAnimationFrame', (draw) => due.push(draw));
      const [partly, wholly] = [studio(), studio()];
      for (const sprites of all.flatMap((one) => [one, one])) {
        vi.advanceTimersByTime(70);
        partly.show(...sprites);
        wholly.show(...sprites);
        wholly.obey('repaint');
        for (const draw of due.splice(0)) draw();
        expect(partly.seen.pixels).toEqual(wholly.seen.pixels);
      }
    }),
    { numRuns: 40 },
  );
});
