import { BookPile } from '../kit/books.tsx';
import { garland, pennant } from '../kit/garlands.tsx';
import { glow } from '../kit/lights.tsx';
import { BRIGHTS, cycle, PAINT } from '../kit/palette.ts';
import { repeat, row } from '../kit/patterns.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape, star, times } from '../kit/shapes.tsx';
import { Ware } from './wares.tsx';

const { brick, clay, cream, gold, lamplight, leaf, mint, moss, oak, paper, plum, rose, sky, teak, teal, walnut } =
  PAINT;

/** 56 by 76, standing on the origin. Each colour of spine is one path, to keep the nodes few. */
export function bookcase(): Art {
  return [
    box(-28, -76, 56, 76, walnut),
    BRIGHTS.map((colour, i) => {
      const spines = times(4, (shelf) =>
        repeat(2, ((i + shelf * 2) % 5) * 5 - 22.5, shelf * -18 - 5, 25, 0, `v-${8 + (i % 3)}`),
      );
      return line(spines.join(''), colour, 4.2);
    }),
    // Dimmed, so that the furniture in front of it stands out.
    box(-28, -76, 56, 76, '#66402a66'),
    line(`${repeat(5, -28, -2, 0, -18, 'h56')}M-28 0v-75M28 0v-75`, teak, 3),
  ];
}

export const ladder = (): Art => line(`M0 0l4-72M10 0l4-72${repeat(7, 0.5, -8, 0.5, -9.5, 'h10')}`, gold, 1.6);

/** A long seat under the loft's window, from the middle of its foot. */
export function windowSeat(): Art {
  return mirrored([
    box(50, -28, 20, 18, gold, 5),
    box(-1, -14, 75, 9, plum, 3),
    box(68, -22, 8, 22, teak, 3),
    box(-1, -7, 72, 7, teak),
  ]);
}

/** 44 wide and 40 high, standing on the origin. */
function parasol(): Art {
  return [
    line('M0 0v-38M-5 0H5', walnut, 1.6),
    shape('M-22-28Q0-50 22-28z', paper),
    shape('M-22-28Q-12-38 0-39q-9 3-13 11zM22-28Q12-38 0-39q9 3 13 11zM-5-28l5-11 5 11z', clay),
    line('M-9-11H9', oak, 2.6),
    line('M-5-14v-1m10 1v-1', paper, 3),
  ];
}

/** The right-hand roof terrace, from where its deck meets the wall. */
export function roofTerrace(lampsOn: boolean): Art {
  return [
    line(`M0-15h70${repeat(10, 3, -15, 7, 0, 'v14')}`, cream, 1.5),
    lampsOn && glow(36, -22, 40),
    at(48, 0, parasol(), 0.95),
    box(0, -1, 70, 6, teak),
    line('M0-1h70', oak, 2),
    // Bougainvillea, over the edge of the deck.
    line('M4 4h64m-3 0v8M3 4v-30', moss, 6, '0 5'),
    line('M6 3h62m-2 2v8M2 1v-30', '#e0569a', 3.6, '0 7'),
    line('M9 6h58', lampsOn ? lamplight : rose, 2.4, '0 9'),
  ];
}

/** A little rumah gadang, 60 wide and 58 high, standing on the origin. */
export function playhouse(): Art {
  return mirrored([
    shape('M-.3 0h21l3-30H-.3z', clay),
    line('M0-3h20M14-9h6', gold, 2, '0 4'),
    box(13, -22, 7, 9, lamplight, 1),
    shape('M-.3 0v-24Q10-24 10-14V0z', gold),
    shape('M-.3-27H24q6-10 6-25-6 12-15 11 2-8 1-17Q11-44-.3-44z', walnut),
    line('M0-27h24M30-52v-3M16-58v-2', gold, 1.5),
  ]);
}

/** At the left of the reading corner, 132 by 90 from the origin. */
export function kidsCorner(lampsOn: boolean): Art {
  return [
    box(0, 7, 132, 44, sky),
    [clay, gold, leaf].map((paint, i) =>
      line(`M${50 + i * 5} 50a${36 - i * 5} ${34 - i * 5} 0 0 1 ${72 - i * 10} 0`, paint, 5),
    ),
    star(120, 24, 4, paper),
    at(0, 7, garland(132, 3, 11, pennant)),
    times(12, (i) =>
      box((i % 6) * 22, 50 + Math.floor(i / 6) * 20, 22, 20, cycle([mint, cream, rose, cream], i + (i > 5 ? 1 : 0))),
    ),
    line('M132 7v83', teak, 3),
    at(30, 68, playhouse()),
    lampsOn && glow(30, 56, 30),
    row(3, 72, 50, 14, (i) => <Ware kind="kids" index={i} />, 0.8),
    box(62, 46, 48, 8, oak, 2),
    // A toy bear keeps house.
    at(30, 60, [
      mirrored([dot(4, -9, 2.2, teak), dot(5, 7, 2.6, teak)]),
      oval(0, 3, 5, 5.5, teak),
      dot(0, -5, 5, teak),
      line('M-2-6h0m4 0h0M0-3.5h0', cream, 1.4),
    ]),
    at(16, 85, <BookPile count={2} seed={2} />, 0.8),
    [66, 108].map((x, i) => oval(x, 80, 17, 6, i ? teal : brick)),
  ];
}
