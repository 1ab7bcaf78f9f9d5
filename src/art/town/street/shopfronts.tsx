import { Spines } from '../../kit/books.tsx';
import { tabbyCat } from '../../kit/cats.tsx';
import { glow } from '../../kit/lights.tsx';
import { awning, casement, door, roof, stall } from '../../kit/outdoors/buildings.tsx';
import { LIT_PANE, type Light, tintUnder } from '../../kit/outdoors/daylight.ts';
import { tree } from '../../kit/outdoors/nature.tsx';
import { repeat, row } from '../../kit/patterns.tsx';
import { Plant } from '../../kit/plant.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape } from '../../kit/shapes.tsx';
import { type Frontage, OwnFrontage, shopAwning, signboard, wall } from '../../shop/frontage.tsx';
import { barberPole, loaf, scales } from '../trade-signs.tsx';

// The town's places from outside, each standing on the origin.

export type Front = (p: Light, open: boolean) => Art;

function shutter(p: Light, half: number): Art {
  return [
    box(-half, -27, half * 2, 27, p.stone),
    line(repeat(6, -half, -23, 0, 4, `h${half * 2}`), p.shade),
    padlock(p),
  ];
}

function padlock(p: Light): Art {
  return [line('M-2.5-11v-3a2.5 2.5 0 0 1 5 0v3', p.ink, 1.3), box(-4, -11, 8, 7, p.gold, 1.5), dot(0, -7.5, 1, p.ink)];
}

const ownShop = (frontage: Frontage, p: Light, open: boolean): Art => [
  at(0, 0, wall(frontage, tintUnder(p.above), 88, 128, 16), 0.5),
  at(0, -63, roof(p, 52, 19, p.clay)),
  mirrored([casement(p, 27, -54, 10, p.pane), line('M20-47.5h14', p.moss, 3), line('M21-48h13', p.rose, 2.2, '0 4')]),
  at(0, -66, signboard(frontage, 120), 0.72),
  open
    ? [
        mirrored([
          p.above.lampsOn && glow(26, -16, 32),
          box(12, -29, 29, 22, p.walnut, 1),
          box(13.5, -28, 26, 19, p.pane),
          at(14.5, -9, <Spines count={5} />, 0.54),
        ]),
        door(0, 8.5, 29, p.teal),
        dot(0, -20, 4.5, p.pane),
      ]
    : shutter(p, 40),
  mirrored(at(27, -32, shopAwning(frontage, tintUnder(p.above), 5), 0.8)),
  at(14, -83, tabbyCat(), 0.6),
  mirrored(at(45, 2, <Plant />, 0.45)),
];

export const bookshop: Front = (p, open) => (
  <OwnFrontage.Consumer>{(frontage) => ownShop(frontage, p, open)}</OwnFrontage.Consumer>
);

export const bakery: Front = (p, open) => [
  box(12, -72, 8, 20, p.brick),
  open && line('M16-76q-4-4 1-7t2-6', p.shine, 3.5),
  box(-32, -52, 64, 52, p.cream),
  at(0, -51, roof(p, 37, 17, p.brick)),
  dot(0, -59, 8, p.paper),
  at(0, -56, loaf(), 0.75),
  open
    ? [
        p.above.lampsOn && [glow(-9, -12, 50), oval(-9, 7, 24, 5, '#ffd97055')],
        box(-28, -27, 38, 22, p.teak, 1),
        box(-26.5, -26, 35, 19, p.pane),
        row(3, -20, -7, 11, loaf, 0.65),
        door(21, 6.5, 24, p.teak),
      ]
    : shutter(p, 28),
  at(4, -32, at(-4, 0, awning(p, 9, p.rose), 0.93)),
];

export const barber: Front = (p, open) => [
  shape('M-31 0v-56h12q4-13 19-13t19 13h12V0z', p.mint),
  line('M-32-56h13q4-13 19-13t19 13h13', p.teal, 3),
  at(0, -56, mirrored([line('M-4-8L2 1', p.ink, 1.2), line('M2 1a2 2 0 1 0 .1-.1', p.plum, 1.2)])),
  box(-31, -6, 62, 6, p.teal),
  open ? [casement(p, -4, -18, 17, p.pane), door(18, 6.5, 27, p.plum)] : at(5, 0, shutter(p, 22)),
  at(-23, -7, barberPole(p)),
];

export const lawyer: Front = (p, open) => [
  box(-30, -52, 60, 52, p.paper),
  shape('M-33-51L0-70l33 19z', p.cream),
  line('M-33-51L0-70l33 19z', p.indigo, 3),
  at(0, -54, scales(p.teak), 0.8),
  open ? [door(0, 7, 28, p.indigo), mirrored(casement(p, 16, -19, 9, p.pane))] : shutter(p, 22),
  mirrored([box(23, -31, 6, 29, p.plaster), line('M22-31h8', p.straw, 2)]),
  box(-33, -3, 66, 4, p.stone, 1),
];

export const market: Front = (p, open) => [
  at(8, -24, tree(p, p.gold), 1.35),
  open && p.above.lampsOn && glow(0, -22, 40),
  at(0, 0, stall(p, 0, open), 1.12),
  !open && padlock(p),
];

export const hut: Front = (p, open) => [
  at(-24, -2, tree(p), 1.2),
  line('M-14 0v-8M14 0v-8M22-6v-34', p.walnut, 2),
  shape('M22-40l12 4-12 4z', p.clay),
  box(-17, -25, 34, 19, p.oak),
  line(repeat(4, -17, -9, 0, -4, 'h34'), p.shade),
  shape('M-24-22L-6-42H6l18 20q-24 4-48 0', p.straw),
  line('M-14-24l7-11M-4-23l2-12M6-23L3-35m12 11L8-34', p.teak, 0.7),
  at(0, -6, door(-6, 4.5, 14, p.walnut)),
  casement(p, 8, -14, 7, open ? p.pane : p.walnut),
  line('M-20-6h42', p.teak, 2),
  !open && at(-6, -4, padlock(p)),
];

export const mineMouth: Front = (p, open) => [
  shape('M-38 0l7-24 14-15 20-7 19 8 16 12 8 26z', p.stone),
  shape('M3-46l19 8 16 12 8 26H24l-3-26z', p.shade),
  shape('M-21-36L3-48l21 10q-12 5-20 0-12 6-25 2', p.leaf),
  box(-13, -27, 26, 27, '#2a1c1c'),
  line('M-14 0v-27M14 0v-27M-18-27h36', p.teak, 4),
  open
    ? [glow(0, -17, 16), dot(0, -19, 2.4, LIT_PANE), line('M-8 0l5-10M8 0L3-10M-7-3H7M-5-7H5', p.stone)]
    : [line('M-15-21L15-7M-15-7l30-14', p.oak, 4), padlock(p)],
];
