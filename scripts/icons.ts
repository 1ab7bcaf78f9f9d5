// Draws the PNG icons from public/icon.svg.
import { readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const rounded = readFileSync('public/icon.svg', 'utf8');

/** For systems that cut the icon to a shape of their own: square, with the art clear of the cut. */
function fullBleed(scale: number): string {
  const margin = 32 * (1 - scale);
  return rounded
    .replace(/ rx="\d+"/, '')
    .replace('<g>', `<g transform="translate(${margin} ${margin}) scale(${scale})">`);
}

const ICONS = [
  ['icon-192', rounded, 192],
  ['icon-512', rounded, 512],
  ['icon-maskable', fullBleed(0.78), 512],
  ['apple-touch-icon', fullBleed(0.94), 180],
] as const;

for (const [name, svg, size] of ICONS) {
  writeFileSync(`public/${name}.png`, new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng());
}
