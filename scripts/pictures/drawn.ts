// Pictures from the game's own kit, as files, for the places that can't load Karier's code.
import { writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { openBook, Spines } from '../../src/art/kit/books.tsx';
import { tabbyCat } from '../../src/art/kit/cats.tsx';
import { PLAIN } from '../../src/art/kit/outdoors/daylight.ts';
import { PAINT } from '../../src/art/kit/palette.ts';
import { type Art, at, box, dot, heart, shape, star } from '../../src/art/kit/shapes.tsx';
import { person } from '../../src/art/people/figure.tsx';
import { looksFrom, OWNER_LOOKS } from '../../src/art/people/looks.ts';
import { facade } from '../../src/art/shop/facade.tsx';

const SIDE = 96;

function square(art: Art): string {
  const frame = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${SIDE} ${SIDE}`, 'aria-hidden': 'true' };
  return renderToString(h('svg', { ...frame, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, art));
}

/** The owner has found a reader the right book. */
function invitation(): Art {
  return [
    box(0, 0, SIDE, SIDE, PAINT.plum),
    dot(48, 56, 48, PAINT.clay),
    dot(48, 56, 36, PAINT.gold),
    dot(48, 56, 22, PAINT.lamplight),
    shape('M0 60q24-14 48-2t48-4v30H0z', PAINT.moss),
    at(-2, 80, h(Spines, { count: 11 })),
    box(0, 80, SIDE, 16, PAINT.walnut),
    person(22, 90, OWNER_LOOKS, 1, 'glad'),
    person(74, 90, looksFrom(3), 1, 'glad'),
    at(72, 76, openBook(PAINT.teal)),
    at(49, 93, tabbyCat()),
    heart(48, 26, 6, PAINT.brick),
  ];
}

/** Named as in the manifest. A launcher cuts them round, so the art keeps to the middle. */
const SHORTCUTS: Record<string, Art> = {
  klasik: at(48, 68, openBook(PAINT.clay), 2.8),
  tantangan: star(48, 50, 32),
  karier: at(48, 68, facade(PLAIN, h('g', null)), 0.27),
};

export function writeDrawnPictures(): void {
  writeFileSync('public/invitation.svg', `${square(invitation())}\n`);
  for (const [name, art] of Object.entries(SHORTCUTS)) {
    const svg = square([box(0, 0, SIDE, SIDE, PAINT.ink), art]);
    const png = new Resvg(svg, { fitTo: { mode: 'width', value: 2 * SIDE } }).render().asPng();
    writeFileSync(`public/shortcuts/${name}.png`, png);
  }
}
