import type { VNode } from 'preact';
import { mix } from '../kit/palette.ts';
import { box, dot, line, shape, times } from '../kit/shapes.tsx';
import { both, spots } from './draw.ts';
import { indigo, lamplight, moss, paper, shine, sky, straw, walnut } from './paints.ts';

export type Colours = readonly [field: string, accent: string, land: string];

// Funny is bright.
export const lemon: Colours = ['#ffd04d', '#ffe591', '#f29a3c'];
export const candy: Colours = ['#ff9fb0', '#ffc4cb', '#e8628a'];
export const lagoon: Colours = ['#5fd0cf', '#9ce6dc', '#2497b0'];
export const lime: Colours = ['#b5dc5a', '#d8ee91', '#5fae4e'];
export const mango: Colours = ['#ffa04d', '#ffc47a', '#e2603a'];
// Sad is blue.
export const drizzle: Colours = ['#92aecd', '#c2d4e6', '#56739c'];
export const monsoon: Colours = ['#5573a5', '#84a0c8', '#34496f'];
export const midnight: Colours = ['#2f4270', '#5873a3', '#1f2d50'];
// Tense is dark, with red.
export const soot: Colours = ['#2a1f2d', '#b02e2a', '#130d17'];
export const abyss: Colours = ['#152433', '#b8352c', '#1f4f60'];
export const ember: Colours = ['#48151c', '#b8352c', '#22101a'];
export const jungle: Colours = ['#17271f', '#b02e2a', '#2c4630'];
// Calm is soft.
export const dew: Colours = ['#d3e6cf', '#f1f6e0', '#a0c39a'];
export const peach: Colours = ['#f8d6bc', '#fdeed8', '#e3ab94'];
export const lilac: Colours = ['#d5c8e6', '#f1e8f2', '#a99bcb'];
export const haze: Colours = ['#d2e8e6', '#f8f4de', '#8fc2c4'];
export const dusk: Colours = ['#9487b8', '#b3a6cf', '#75699e'];
// For books of no one mood.
export const sepia: Colours = ['#e2bc80', '#f3dcab', '#a87444'];
export const jade: Colours = ['#3f857c', '#68a799', '#28595c'];
export const mulberry: Colours = ['#7d4a6a', '#a06c88', '#533049'];
export const parchment: Colours = ['#f3e2bb', '#fcf3da', '#4d949c'];

/** Fills a face that runs from -25 to 25 across, and from -39 to 39 down. */
export type Backdrop = (accent: string, land: string) => VNode[];

function repeat(count: number, part: (index: number) => string): string {
  return times(count, part).join('');
}

/** An even scatter of one small stroke. */
function scatter(mark: string): string {
  return repeat(24, (i) => `M${((i * 19) % 49) - 24} ${i * 3 - 38}${mark}`);
}

export const rays: Backdrop = (accent) => {
  const rim = (step: number): string => `${Math.sin(step * 0.262) * 60} ${Math.cos(step * 0.262) * 60}`;
  return [
    shape(
      repeat(12, (i) => `M0 4L${rim(i * 2 - 0.5)} ${rim(i * 2 + 0.5)}`),
      accent,
    ),
  ];
};
export const confetti: Backdrop = (accent) => [line(scatter('h.1'), accent, 5)];
export const rain: Backdrop = (accent) => [line(scatter('l-2 6'), accent, 0.9)];
export const stars: Backdrop = () => [line(scatter('h.1'), lamplight, 1.1)];
export const disc: Backdrop = (accent) => [dot(0, 1, 22, accent)];
export const sun: Backdrop = (accent) => [dot(6, -12, 16, accent)];
export const arch: Backdrop = (accent) => [box(-19, -27, 38, 90, accent, 19)];
export const split: Backdrop = (accent) => [shape('M25-39v78h-50z', accent)];
export const beam: Backdrop = (accent) => [shape('M-5-39H5l24 70h-58z', accent)];
export const shards: Backdrop = (accent) => [
  shape(both('M0-30l5 12 14-10-4 16 12 1-9 11 9 12-12 1 3 16-13-9-5 12'), accent),
];
export const floor: Backdrop = (_, land) => [box(-25, 21, 50, 18, land)];
export const hills: Backdrop = (_, land) => [shape('M-25 16q12-8 26 0t24-3v26h-50z', land)];
export const river: Backdrop = (_, land) => [
  shape('M-25 2q12-10 26-2t24-3v42h-50z', land),
  shape('M3 1q-12 6-6 10t-22 14v14h46Q28 18 10 11 2 6 7 2', sky),
];
export const tablecloth: Backdrop = (_, land) => [
  box(-25, 19, 50, 20, land),
  line(`M-25 24h50m0 9h-50${repeat(6, (i) => `M${i * 9 - 22} 21v18`)}`, shine, 3.5),
];

// Each of the rest stands for a trait, and is kept for the books that have it.

function waves(colour: string): VNode[] {
  return [
    shape(`M-25 19${'q5 5 10 0'.repeat(5)}v20h-50z`, colour),
    line(`M-30 27${'q5 4 10 0'.repeat(6)}M-25 33${'q5 4 10 0'.repeat(5)}`, shine),
  ];
}

export const sea: Backdrop = (accent) => waves(mix(accent, '#2f92bd', 0.85));
export const darkSea: Backdrop = (_, land) => waves(mix(land, '#1c4863', 0.8));
export const paddy: Backdrop = (_, land) => [
  shape('M-25 16q25-7 50 0v23h-50z', mix(land, moss, 0.6)),
  line(
    repeat(12, (i) => `M${((i * 9) % 54) - 24} ${i < 6 ? 21 : 30}l2 4v-5 5l2-4`),
    lamplight,
    0.7,
  ),
];
/** Travel. */
export const road: Backdrop = (_, land) => [
  line('M-30 31q20-12 34-6t28-6', mix(land, walnut, 0.7), 13),
  line('M-30 31q20-12 34-6t28-6', paper, 1.2, '3 4'),
];
/** History: the tumpal border of an old batik. */
export const batik: Backdrop = () => [box(-25, 30, 50, 9, walnut), shape(`M-25 38${'l3.6-7 3.6 7'.repeat(7)}`, straw)];
/** Money. */
export const ledger: Backdrop = (accent) => [line(`M-17-39v78${repeat(11, (i) => `M-25 ${i * 7 - 35}h50`)}`, accent)];
/** How-to: steps one, two and three. */
export const steps: Backdrop = () => [
  line('M-14 32h28', paper, 11),
  spots(indigo, 8.5, -14, 32, 0, 32, 14, 32),
  spots(paper, 2.2, -14, 32, -1.5, 32, 1.5, 32, 12.4, 33, 15.6, 33, 14, 30.3),
];
