import type { VNode } from 'preact';
import { BookPile, openBook } from '../../kit/books.tsx';
import { tabbyCat } from '../../kit/cats.tsx';
import { garland, lantern } from '../../kit/garlands.tsx';
import { glow } from '../../kit/lights.tsx';
import { cottage } from '../../kit/outdoors/buildings.tsx';
import { lightAt } from '../../kit/outdoors/daylight.ts';
import { distance, palm } from '../../kit/outdoors/nature.tsx';
import { mix, PAINT } from '../../kit/palette.ts';
import { row, scatter } from '../../kit/patterns.tsx';
import { type Art, at, box, line, mirrored, oval, shape } from '../../kit/shapes.tsx';
import { Stage, WIDE } from '../../kit/stage.tsx';
import { person } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';
import { heldBook } from '../../people/readers.tsx';
import { bakery, barber, bookshop } from './shopfronts.tsx';

interface EndingSceneProps {
  readonly label: string;
  readonly owner: Looks;
  /** Up to sixteen are shown. */
  readonly crowd: readonly Looks[];
}

const DUSK = 18;

function reader(looks: Looks, index: number): Art {
  const child = looks.age === 'child';
  return [person(0, 0, looks, 1, index % 3 ? 'content' : 'glad'), at(0, child ? -12 : -16, heldBook(looks, index))];
}

/** The whole town, reading under lanterns outside the shop. */
export function EndingScene({ label, owner, crowd }: EndingSceneProps): VNode {
  const p = lightAt(DUSK, 'sunny');
  // They gather outward from the owner, on each side by turns, so that any number of them is balanced.
  const readers = crowd.slice(0, 16).map((looks, i) => {
    const near = i % 4 < 2;
    const x = 200 + (i % 2 ? 1 : -1) * (Math.floor(i / 4) * 42 + (near ? 52 : 34));
    return { near, art: at(x, near ? 252 : 208, reader(looks, i), near ? 1 : 0.85) };
  });
  const art = [
    distance(p, 76, 104),
    shape('M0 104q100-14 200 0t200-14v100H0z', p.leaf),
    row(9, 12, 116, 47, (i) => cottage(p, i, true), 0.6),
    at(0, 0, line(scatter(16, 4, 40, 'h0'), PAINT.lamplight, 1.4)),
    box(0, 168, 400, 92, mix(p.road, p.clay, 0.2)),
    glow(200, 214, 150),
    at(66, 170, bakery(p, true), 1.15),
    at(334, 170, barber(p, true), 1.15),
    at(12, 174, palm(p), 2.4),
    at(392, 174, palm(p), 2.2),
    at(200, 172, bookshop(p, true), 1.7),
    at(200, 0, mirrored([at(44, 34, garland(160, 14, 6, lantern)), at(86, 68, garland(120, 12, 4, lantern))])),
    oval(200, 244, 36, 11, p.brick),
    line('M169 244a31 8 0 1 0 0-.1', PAINT.cream, 1.5, '0 4'),
    [false, true].map((rank) => readers.map(({ near, art }) => near === rank && art)),
    person(200, 244, owner, 1.2, 'glad'),
    at(200, 228, openBook(PAINT.clay), 1.1),
    at(176, 256, <BookPile count={2} />, 0.8),
    at(224, 256, tabbyCat(), 0.9),
  ];
  return <Stage size={WIDE} label={label} art={art} />;
}
