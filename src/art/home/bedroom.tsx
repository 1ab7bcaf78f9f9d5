import type { Bed } from '../../sim/career/content/rooms.ts';
import { BookPile, Spines } from '../kit/books.tsx';
import { area } from '../kit/buttons.tsx';
import { calicoCat } from '../kit/cats.tsx';
import { curtainedWindow, pendant, rug } from '../kit/indoors/fittings.tsx';
import { mug } from '../kit/indoors/household.tsx';
import { ledge, table } from '../kit/indoors/woodwork.tsx';
import { PAINT } from '../kit/palette.ts';
import { batik } from '../kit/patterns.tsx';
import { Plant, Vine } from '../kit/plant.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape } from '../kit/shapes.tsx';
import { BED_ART } from '../things/beds.tsx';
import type { Plan } from './room-plan.ts';

const wardrobe = (): Art => [
  oval(0, 0, 38, 4, PAINT.shade),
  shape('M-33-4v-98q33-22 66 0v98z', PAINT.teak),
  line('M-35-102q35-22 70 0M-27-4v3M27-4v3', PAINT.walnut, 5),
  mirrored([box(1.5, -97, 27, 68, PAINT.oak, 4), dot(5, -60, 1.8, PAINT.walnut)]),
  box(-24, -92, 16, 54, '#cfe4e4', 8),
  line('M-20-72l7-9m-7 17l8-10', PAINT.paper, 1.5),
  box(-28, -24, 56, 15, PAINT.oak, 3),
  line('M-12-16h25', PAINT.walnut, 4, '0 24'),
  at(18, -84, [
    line('M0 0v-7q3-3 3 0', PAINT.ink),
    shape('M-4-2L0 1l4-3 9 5-3 7-3-1v18H-7V9l-3 1-3-7z', PAINT.teal),
    at(0, 8, batik(1, 2)),
  ]),
];

/** Where each bed's picture begins, leaving room for its badge. */
const BED_TOPS: Readonly<Record<Bed, number>> = { bag: 138, wooden: 94, king: 58 };

export const BEDROOM: Plan = {
  surfaces: { wall: PAINT.plaster, pattern: 'planks', dado: '#e5b3a0' },
  windowX: 226,
  nookX: 272,
  ownerX: 226,
  spots: ({ bed }) => [
    ['bed', area(22, BED_TOPS[bed], 128, 206 - BED_TOPS[bed])],
    ['wardrobe', area(308, 52, 76, 136)],
  ],
  draw: ({ bed }, sky) => [
    rug('#7fa595'),
    curtainedWindow(226, sky, PAINT.clay),
    bed !== 'king' && at(84, 76, ledge(44, [at(-38, 0, <Spines count={5} />), at(26, 0, <Plant />, 0.65)])),
    at(180, 184, table(19, 32, [at(-6, 0, <BookPile count={2} />), at(11, 0, mug(), 0.9)])),
    at(86, 204, BED_ART[bed]()),
    bed === 'bag' ? at(118, 178, calicoCat()) : at(100, 184, calicoCat()),
    at(346, 186, wardrobe()),
    at(6, 10, <Vine leaves={9} />, 1.3),
    pendant(140, sky.lampsOn),
  ],
};
