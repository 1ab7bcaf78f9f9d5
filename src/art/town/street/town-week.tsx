import type { WeekId } from '../../../sim/career/content/weeks.ts';
import { DISPLAYS, flagpole, puddle } from '../../kit/festive/displays.tsx';
import {
  crescent,
  exerciseBook,
  kite,
  ORNAMENTS,
  RED,
  satchel,
  trumpet,
  umbrella,
} from '../../kit/festive/ornaments.tsx';
import { aloft } from '../../kit/festive/skies.tsx';
import { garland } from '../../kit/garlands.tsx';
import type { Light } from '../../kit/outdoors/daylight.ts';
import { BRIGHTS, cycle, mix } from '../../kit/palette.ts';
import { row } from '../../kit/patterns.tsx';
import { type Art, at, box, dot, line, mirrored, shape, star } from '../../kit/shapes.tsx';
import { person } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';
import { childFrom } from '../../people/readers.tsx';

/** The dry season yellows the land, and the rains deepen it. */
export function seasoned(p: Light, week: WeekId | undefined): Light {
  const towards = week === 'holidays' ? mix(p.gold, p.straw, 0.5) : week === 'rains' && mix(p.moss, p.teal, 0.4);
  if (!towards) return p;
  const share = week === 'rains' ? 0.3 : 0.75;
  return {
    ...p,
    grass: mix(p.grass, towards, share),
    paddy: mix(p.paddy, towards, share),
    leaf: mix(p.leaf, towards, 0.3),
  };
}

export function umbulUmbul(p: Light, colour: string): Art {
  return [
    line('M0 0v-40q0-12 9-15', p.cream, 1.3),
    shape('M0-10v-30q0-12 9-15-3 22 0 40z', p.paper),
    shape('M0-10v-30q0-12 9-15-6 14-4 42z', colour),
  ];
}

/** Over the bridge. */
export function gapura(p: Light, colour: string, crest: Art): Art {
  return [
    mirrored([
      box(20, -34, 8, 34, p.paper),
      box(20, -34, 8, 17, colour),
      line('M0-43q16 0 27 9', colour, 5),
      line('M0-39q12 0 21 7', p.paper, 3),
    ]),
    at(0, -46, crest),
  ];
}

/** A greased palm trunk with prizes at its top, and two who mean to have them. */
export function panjatPinang(p: Light): Art {
  const prize = (i: number): Art => [line('M0 0v4', p.ink, 0.5), box(-2.5, 4, 5, 6, cycle(BRIGHTS, i), 1)];
  return [
    line('M0 0v-66m-14 6h28L0-66l-14 6', p.walnut, 2.4),
    at(0, -60, flagpole(), 0.5),
    row(4, -12, -60, 8, prize),
    [0, 1].map((i) => at(i ? 2 : -6, i * -16, person(0, 0, childFrom(i * 47), 0.38, 'glad'), 1, i ? 14 : 0)),
  ];
}

/** Home for Lebaran, with everything on its roof. */
function loadedCar(p: Light, colour: string): Art {
  return [
    box(-19, -31, 15, 9, p.straw, 1),
    box(-3, -29, 12, 7, p.plum, 2),
    box(-14, -37, 14, 6, p.clay, 2),
    line('M-20-22l9-15h6l13 15', p.paper, 0.7),
    shape('M-24-4v-14q0-4 4-4h30l7 9q8 1 8 9z', colour),
    shape('M-20-19h12v6h-12zM-6-19H8l5 6H-6z', p.pane),
    line('M-14-15h0M-1-15h0m6 0h0', p.walnut, 4),
    mirrored([dot(14, -4, 4.5, p.ink), dot(14, -4, 1.8, p.stone)]),
  ];
}

/** Two children in front of the bookshop, each with something. */
function children(dress: Partial<Looks>, carried: (index: number) => Art): Art {
  return row(2, 181, 408, 34, (i) => [carried(i), person(0, 0, { ...childFrom(i * 47), ...dress }, 1, 'glad')], 0.62);
}

const playing = (p: Light): Partial<Looks> => ({ top: 'tee', colour: p.gold });

const IN_THE_STREET: Readonly<Record<WeekId, (p: Light) => Art>> = {
  school: () => children({ accent: RED }, (i) => at(-15, -32, satchel(cycle(BRIGHTS, i * 2)), 1.2)),
  independence: (p) => [at(200, 434, gapura(p, RED, star(0, 0, 6))), at(286, 440, panjatPinang(p), 1.15)],
  holidays: (p) => children(playing(p), (i) => at(24, -40, kite(i * 2), 1.5, 15)),
  language: () => children({}, (i) => at(18, -34, exerciseBook(i), 1.2)),
  rains: (p) => [
    [50, 116, 214, 350].map((x) => puddle(x, 396 + (x % 7))),
    children(playing(p), (i) => at(12, -76, umbrella(i), 2.5, 8)),
  ],
  yearEnd: (p) => children(playing(p), (i) => at(10, -30, trumpet(i * 2), 1.2, -105)),
  ramadan: (p) => at(200, 434, gapura(p, p.moss, at(0, -12, crescent()))),
  lebaran: (p) => [at(200, 404, loadedCar(p, p.teal)), at(106, 399, loadedCar(p, p.brick), 0.85)],
};

/** What the week puts in the sky, and strings along the terraces behind the houses. */
export function weekOnTheHill(p: Light, week: WeekId): Art {
  const hung = (i: number): Art => ORNAMENTS[week](i, p.above.lampsOn);
  const banner = week === 'independence' ? RED : week === 'lebaran' && p.moss;
  return [
    [40, 128, 272, 350].map((x, i) => at(x, 22 + (i % 3) * 7, aloft(week, p.above, i), 1.15)),
    line('M88 116V58M312 116V58', p.teak, 1.5),
    at(88, 60, garland(224, 7, 9, hung)),
    banner && at(200, 0, mirrored([168, 226, 286].map((y) => at(182, y, umbulUmbul(p, banner))))),
  ];
}

/** What a household hangs by its door, from the middle of the house's foot. */
export function weekAtHome(p: Light, week: WeekId, index: number): Art {
  if (week === 'independence') return at(21, 0, flagpole(), 0.85);
  return [line('M21 0v-24q0-8 8-7', p.teak), at(29, -31, ORNAMENTS[week](index, p.above.lampsOn), 0.7)];
}

/** The week in the main street, and on the bank of the stream. */
export function weekInTheStreet(p: Light, week: WeekId): Art {
  // In August the bank is taken by the greased pole.
  return [IN_THE_STREET[week](p), week !== 'independence' && at(279, 437, DISPLAYS[week](), 0.7)];
}
