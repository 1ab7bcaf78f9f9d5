import type { VNode } from 'preact';
import { firework } from '../kit/festive/skies.tsx';
import { garland, lantern } from '../kit/garlands.tsx';
import { glow } from '../kit/lights.tsx';
import { cottage } from '../kit/outdoors/buildings.tsx';
import { lightAt } from '../kit/outdoors/daylight.ts';
import { distance, palm } from '../kit/outdoors/nature.tsx';
import { mix, PAINT } from '../kit/palette.ts';
import { row } from '../kit/patterns.tsx';
import { type Art, at, box, line, mirrored, oval, star } from '../kit/shapes.tsx';
import { type Size, Stage } from '../kit/stage.tsx';
import { person } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { facade } from '../shop/facade.tsx';
import { coverStand } from './furnishings.tsx';

interface YearEndProps {
  readonly label: string;
  readonly owner: Looks;
  /** Up to sixteen are shown. */
  readonly residents: readonly Looks[];
  /** Up to three, each drawn within 60 by 84 from its origin. */
  readonly covers: readonly VNode[];
  /** How many of the three great lanterns are lit. */
  readonly laurels: number;
}

const STREET: Size = { width: 400, height: 240 };
const NIGHT = 20;

/** Hanging from the origin. */
function greatLantern(lit: boolean): Art {
  return [
    lit && glow(0, 18, 42),
    line('M0 0v40', PAINT.gold, 1.2),
    box(-6, 3, 12, 30, PAINT.walnut, 2),
    oval(0, 18, 15, 13, lit ? '#ffb24e' : '#5d5a86'),
    oval(0, 18, 9, 12.5, lit ? PAINT.lamplight : '#6f6c98'),
    star(0, 18, 7, lit ? PAINT.clay : '#5d5a86'),
  ];
}

/** The town gathered before the shop, on the last night of Karier's year. */
export function YearEnd({ label, owner, residents, covers, laurels }: YearEndProps): VNode {
  const p = lightAt(NIGHT, 'sunny');
  // Two ranks on each side of the year's books, filled outward by turns.
  const rank = (near: boolean): Art =>
    residents.slice(0, 16).map((looks, i) => {
      const x = 200 + (i % 2 ? 1 : -1) * ((i >> 2) * 34 + (near ? 76 : 62));
      return i % 4 < 2 === near && person(x, near ? 235 : 200, looks, near ? 0.88 : 0.76, i % 3 ? 'glad' : 'content');
    });
  const art = [
    distance(p, 70, 140),
    [34, 100, 306, 368].map((x, i) => at(x, i % 3 ? 42 : 72, firework(i), i % 3 ? 1 : 1.3)),
    box(0, 138, 400, 40, p.leaf),
    row(8, 22, 156, 51, (i) => cottage(p, i, true), 0.8),
    box(0, 170, 400, 70, mix(p.road, p.clay, 0.45)),
    [90, 200, 310].map((x) => glow(x, 196, 100)),
    at(200, 178, facade(p, person(0, 0, owner, 1.15, 'glad')), 0.75),
    at(200, 0, mirrored([at(194, 180, palm(p), 2.2), at(108, 92, garland(92, 8, 4, lantern))])),
    at(0, -8, line('M0 0q200 32 400 0', PAINT.oak, 1)),
    row(3, 152, 7, 48, (i) => greatLantern(i < laurels)),
    rank(false),
    covers.length > 0 && at(200, 238, coverStand(covers), 0.85),
    rank(true),
  ];
  return <Stage size={STREET} label={label} art={art} />;
}
