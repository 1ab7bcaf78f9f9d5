import type { VNode } from 'preact';
import { BookPile, openBook } from '../kit/books.tsx';
import { calicoCat } from '../kit/cats.tsx';
import { garland, lantern } from '../kit/garlands.tsx';
import { illustration } from '../kit/icon.tsx';
import { envelope } from '../kit/indoors/household.tsx';
import { glow } from '../kit/lights.tsx';
import { cottage } from '../kit/outdoors/buildings.tsx';
import { lightAt } from '../kit/outdoors/daylight.ts';
import { distance, palm, tree } from '../kit/outdoors/nature.tsx';
import { BRIGHTS, cycle, PAINT } from '../kit/palette.ts';
import { row, scatter, spread } from '../kit/patterns.tsx';
import { type Art, at, box, dot, heart, line, mirrored, oval, shape, sparkle, times } from '../kit/shapes.tsx';
import { person } from '../people/figure.tsx';
import { looksFrom, OWNER_LOOKS } from '../people/looks.ts';
import { facade } from './facade.tsx';

const { brick, clay, gold, oak, paper, shade, straw, teak, walnut } = PAINT;

/** Hanging from the origin by its ribbon. */
function key(): Art {
  const brass = 'M0 38a10 10 0 1 1 .1 0v44M-5 44H5M0 80h13v-4M0 70h10';
  return [
    line(brass, walnut, 8.5),
    line(brass, gold, 5.5),
    line('M-7 21q3-3 6-3M-1 50v24', PAINT.lamplight, 1.5),
    line('M0 20V0', brick, 3),
    mirrored([shape('M0 0C18-18 22 10 0 0', clay), line('M0 0q8 5 10 13', clay, 3)]),
    dot(0, 0, 3, brick),
  ];
}

function keyAtTheDoor(): Art {
  const p = lightAt(8, 'sunny');
  return [
    distance(p, 40, 110),
    at(6, 206, tree(p, p.rose), 3),
    box(0, 200, 400, 60, p.road),
    line(scatter(30, 224, 34, 'h9'), shade, 3),
    at(222, 216, facade(p), 1.55),
    shape('M0 30v90l190 140h150z', '#fffbe02b'),
    glow(220, 156, 62),
    at(222, 114, key(), 1, 6),
    [sparkle(192, 140, 8), sparkle(250, 126, 6), sparkle(248, 168, 4)],
    at(318, 240, calicoCat(), 1.8),
    person(112, 250, OWNER_LOOKS, 2.2),
    at(60, 250, [<BookPile count={5} />, line('M0 0v-25q-8-9-7-2h14q1-7-7 2', walnut)], 1.7),
  ];
}

/** One of Ana's catalogue cards, with a book sketched on it. */
function card(index: number): Art {
  return [
    shape('M-19-9q19-4 40 0v25q-21-4-40 0z', shade),
    shape('M-20-12q20-4 40 0v25q-20-4-40 0z', paper),
    line('M-19-7q19-4 38 0', PAINT.rose),
    box(-16, -4, 10, 13, cycle(BRIGHTS, index), 1),
    sparkle(-11, 2, 3),
    line('M-2-3q8-1 17 1M-2 1q8-1 17 1M-2 5h8', oak, 1.2),
  ];
}

const CARDS = 17;

function cardsOnTheWind(): Art {
  const p = lightAt(10, 'sunny');
  // They leave the shop small, and swell as the gust brings them round towards us.
  const blown = (i: number): Art => {
    const along = i / (CARDS - 1);
    const [x, y] = [84 + along * 282, 172 - Math.sin(along * 2.2) * 104 + ((i % 3) - 1) * along * 58];
    return at(x, y, card(i), 0.22 + along ** 2 * 1.15, spread(i, 0) * 90 - 50);
  };
  return [
    distance(p, 44, 160),
    shape('M0 160q90-20 200 6t200-6v100H0z', p.leaf),
    row(6, 168, 190, 43, (i) => at(0, (i % 2) * 7, cottage(p, i, false)), 0.7),
    shape('M0 196q150-10 250 12t150-4v56H0z', p.grass),
    shape('M40 228q150-8 360 8v24H150q-10-22-110-22', p.road),
    row(3, 228, 226, 66, (i) => (i === 1 ? tree(p, p.rose) : cottage(p, i + 7, false)), 1.1),
    at(74, 228, facade(p), 0.44),
    at(380, 262, palm(p), 2),
    line(
      'M70 150C90 60 170 20 190 50s-40 30-10-6 90-26 130-22M130 150q70-70 150-36t110 30M16 96q20-30 56-34',
      '#ffffffaa',
      1.8,
    ),
    times(CARDS, blown),
    person(142, 252, OWNER_LOOKS, 0.8, 'worried'),
  ];
}

function reader(x: number, y: number, look: number, scale: number): Art {
  const book = at(0, -11, openBook(cycle(BRIGHTS, look)));
  return at(x, y, [person(0, 0, looksFrom(look), 1, look % 3 ? 'glad' : 'content'), book], scale);
}

function fullOfReaders(): Art {
  const p = lightAt(18.5, 'sunny');
  const inside = [-102, -78, -54, 56, 80, 104].map((x, i) => reader(x, -10 - (i % 2) * 2, i + 20, 0.82));
  return [
    distance(p, 60, 130),
    box(0, 130, 400, 70, p.moss),
    at(200, 196, mirrored(at(180, 0, tree(p, p.gold), 2.4))),
    box(0, 194, 400, 66, p.oak),
    at(200, 200, [
      mirrored(shape('M0 0h22l50 60H0zM44 0h80l76 46v14H96z', '#ffe9a655')),
      facade(p, [inside, person(0, 0, OWNER_LOOKS, 1, 'glad')]),
      mirrored(at(118, -122, garland(88, 7, 3, lantern))),
    ]),
    [38, 88, 142, 262, 312, 362].map((x, i) => reader(x, 246 + (i % 2) * 8, i + 3, 1.05)),
    at(204, 244, calicoCat(), 1.1),
    [heart(116, 204, 5, PAINT.rose), heart(288, 208, 4, PAINT.rose)],
  ];
}

const STEPS = [keyAtTheDoor, cardsOnTheWind, fullOfReaders] as const;

/** How a career begins: the key, Ana's scattered catalogue, and what the shop might become. */
export function OpeningPicture({ step }: { readonly step: 0 | 1 | 2 }): VNode {
  return illustration('0 0 400 260', STEPS[step]());
}

/** Ana's letter, on a parcel of books. */
export function ParcelPicture(): VNode {
  return illustration('-60 -78 120 84', [
    oval(0, 0, 54, 5, shade),
    at(-2, -15, <BookPile count={3} seed={1} />, 3.5),
    shape('M-44 0v-42l12 6 8-8 12 9 14-6 12 7 14-9 6 6 10-4V0z', straw),
    shape('M-44-42l12 6-4 14-8 6zM44-41l-10 4 3 15 7 6z', oak),
    line('M-44-14h88M-18 0v-67m0 0c-20-14-18 6 0 0 18 4 16-14 0 0', teak, 1.6),
    at(12, -22, [box(-10.5, -6, 22, 14, shade, 1.5), envelope(), heart(0, 2, 3, brick)], 2.2, -9),
    [sparkle(48, -60, 5, gold), sparkle(-50, -56, 3.5, gold)],
  ]);
}
