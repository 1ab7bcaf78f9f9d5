import type { HiddenPlace } from '../../sim/career/content/mine-levels.ts';
import { BookPile, Spines } from '../kit/books.tsx';
import { area } from '../kit/buttons.tsx';
import { slattedCrate } from '../kit/crates.tsx';
import { garland, pennant } from '../kit/garlands.tsx';
import { plainRug } from '../kit/indoors/fittings.tsx';
import { cup } from '../kit/indoors/household.tsx';
import { roomShell } from '../kit/indoors/room-shell.tsx';
import { bracketShelf, framed, trestle } from '../kit/indoors/woodwork.tsx';
import { glow, oilLamp } from '../kit/lights.tsx';
import { door, wheel } from '../kit/outdoors/buildings.tsx';
import { PLAIN } from '../kit/outdoors/daylight.ts';
import { tree } from '../kit/outdoors/nature.tsx';
import { cycle, DULL_STEEL, PAINT } from '../kit/palette.ts';
import { repeat, row, scatter } from '../kit/patterns.tsx';
import { Vine } from '../kit/plant.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape, times } from '../kit/shapes.tsx';
import type { Area } from '../kit/stage.tsx';
import { Head } from '../people/head.tsx';
import { looksFrom } from '../people/looks.ts';
import type { Discovery } from '../things/keepsake-picture.tsx';
import { boulder, cavern, cavernMouth, crystals, mushroom } from './cave.tsx';
import { face } from './creature-face.tsx';

const { brick, clay, cream, gold, ink, lamplight, paper, rose, shade, sky, straw, teak, teal, walnut } = PAINT;
const LUMINOUS = { ...PLAIN, moss: '#3fb894', leaf: '#8cecc0', walnut: '#c8e4d0' };

function candle(): Art {
  return [glow(0, -12, 22), box(-2, -9, 4, 9, cream, 1), oval(0, -12, 1.8, 3, lamplight)];
}

export const HIDDEN_PICTURES: Readonly<Record<HiddenPlace, Discovery>> = {
  grove: [
    () => [
      cavern('#234650'),
      glow(256, 110, 150),
      at(56, 204, tree(LUMINOUS), 2.2),
      at(356, 204, tree(LUMINOUS), 2.2),
      at(256, 208, tree(LUMINOUS, lamplight), 4.4),
      oval(270, 234, 84, 15, '#58c4c8'),
      line('M214 232h26m50 8h30m-20-12h22', '#d8ffe0', 1.4),
      [44, 166, 182, 366].map((x, i) =>
        at(x, 226 + (i % 2) * 14, [glow(0, -10, 20), mushroom(cycle([rose, sky], i))], 1.6 - (i % 3) * 0.3),
      ),
      line(scatter(40, 30, 190, 'h0'), '#e4ffb0', 2.2),
      cavernMouth('#234650'),
      times(4, (i) => [
        line(`M${126 + i * 13} 0v${96 + (i % 2) * 14}`, DULL_STEEL, 8),
        dot(126 + i * 13, 98 + (i % 2) * 14, 5.5, cycle([lamplight, sky, paper, gold], i)),
      ]),
      [44, 76, 350].map((x, i) => at(x, 18, <Vine leaves={7 + (i % 3) * 4} />, 1.3)),
    ],
    170,
    164,
  ],
  catacombs: [
    () => [
      cavern('#6b5650'),
      line(repeat(8, 0, 34, 0, 22, 'h400'), shade, 1.2),
      times(8, (i) =>
        at(86 + (i % 4) * 76, 104 + Math.floor(i / 4) * 76, [
          door(0, 29, 60, '#94796a'),
          door(0, 24, 55, '#3d2e30'),
          i % 2 === (i < 4 ? 0 : 1)
            ? at(-4, -14, [
                box(-7, 5, 14, 9, cream, 3),
                oval(0, -1, 12, 11, cream),
                at(0, 0, face(), 1.3),
                shape('M-14-6q2-11 14-11T14-6z', gold),
              ])
            : at(-4, 0, [shape('M-7 0q-10-14 1-22v-4H6v4Q17-14 7 0z', clay), line('M-9-13H9', cream, 1.5, '0 4')]),
          at(16, 0, candle()),
          box(-31, 0, 62, 5, '#b39a84', 2),
        ]),
      ),
      at(262, 238, [
        box(-34, -22, 68, 22, '#94796a', 2),
        box(-40, -28, 80, 8, '#b39a84', 3),
        mirrored(at(31, -28, candle(), 1.2)),
      ]),
      line(scatter(14, 232, 24, 'h2'), rose, 3),
      cavernMouth('#6b5650'),
    ],
    262,
    196,
  ],
  bones: [
    () => [
      cavern('#7a563e'),
      glow(240, 130, 160),
      line('M176 92q30 6 46 16t62 6 70 50q10 16 26 12', cream, 6),
      line('M176 92q30 6 46 16t62 6 70 50', cream, 14, '0 12'),
      times(5, (i) =>
        line(`M${222 + i * 14} ${110 + Math.min(i, 2) * 2}q-14 24 0 ${48 - Math.abs(i - 1.5) * 6}`, cream, 4),
      ),
      line('M298 120l-12 42 16 22-6 22h-16M316 128l6 36 12 18-2 24h-14M208 110l-12 22-10-4m10 4l-8 8', cream, 6),
      at(150, 84, [
        shape('M34 8q6-34-24-32l-44 10q-12 4-8 20zM32 12l-62 8q2 10 14 10 44 0 48-18', cream),
        shape(repeat(5, -36, 5, 10, 0.4, 'l4 8 4-8z'), paper),
        dot(14, -9, 7, walnut),
        dot(12, -11, 2, paper),
        oval(-30, -6, 3, 2, walnut),
      ]),
      at(330, 240, [
        oval(0, 0, 30, 7, teak),
        row(3, -15, -11, 15, () => [oval(0, 0, 8, 11, '#cfe0c8'), line('M-3-3h0m5 5h0m0-8h0', teal, 2)]),
      ]),
      at(40, 220, crystals(gold), 1.3),
      at(196, 246, boulder('#a59d98'), 1.2),
      cavernMouth('#7a563e'),
    ],
    196,
    202,
  ],
  bunker: [
    () => [
      roomShell({ build: 'hall', wall: '#8fa094', pattern: 'boards', floor: '#a39580' }),
      line('M0 26h330q14 0 14 14v30', DULL_STEEL, 7),
      at(40, 186, [door(0, 32, 126, DULL_STEEL), door(0, 26, 120, teal), at(0, -74, wheel(PLAIN, 15))]),
      at(108, 186, [
        box(-24, -116, 48, 116, PAINT.indigo, 3),
        box(-18, -108, 36, 44, ink, 2),
        shape('M-14-64v-30l8-8h12l8 8v30z', '#e8863a'),
        line(repeat(5, -18, -102, 0, 8, 'h36'), DULL_STEEL, 2),
        dot(15, -54, 2.5, gold),
      ]),
      at(368, 186, [
        box(-30, -126, 60, 126, '#cfe6e4'),
        line(repeat(6, -30, -108, 0, 18, 'h60'), paper),
        line('M-24-160v44h22', DULL_STEEL, 4),
        shape('M-10-108q10-16 20 0z', DULL_STEEL),
        line('M-6-102l-6 70M0-102v80M6-102l6 70', sky, 1.6, '5 7'),
      ]),
      at(120, 36, garland(200, 9, 14, pennant)),
      at(
        176,
        84,
        framed(
          34,
          42,
          paper,
          at(
            0,
            0,
            <Head
              looks={{ ...looksFrom(1), hair: 'bun', hairColour: '#2b2020', accessories: ['flower'] }}
              mood="glad"
            />,
          ),
        ),
      ),
      bracketShelf(290, 108, 84, [
        at(-30, 0, <Spines count={3} />),
        box(-12, -42, 50, 42, cream, 5),
        box(-7, -37, 40, 29, ink, 4),
        line('M-2-30h26M-2-23h16M-2-16h4', '#8cecc0', 2),
      ]),
      plainRug(250, brick),
      at(226, 30, [line('M0 0v34', ink), at(0, 34, oilLamp(), 1.4)]),
      at(250, 226, [
        trestle(144, 52),
        line('M-36-96v-10h52v10M28-96l22-30', ink, 2.5),
        box(-56, -98, 92, 46, clay, 7),
        at(-10, -72, mirrored([dot(32, 0, 11, walnut), line('M27-4h10M25 0h14M27 4h10', straw)])),
        line('M-24-93H6', cream, 3, '3 6'),
        at(54, -52, cup(), 1.5),
      ]),
      at(362, 250, [slattedCrate(), at(0, -26, <BookPile count={4} />)]),
    ],
    240,
    155,
  ],
};

/** Where the things to examine are, in the order of their words. */
export const SIGHTS: Readonly<Record<HiddenPlace, readonly Area[]>> = {
  grove: [area(116, 50, 60, 70), area(224, 110, 64, 84), area(232, 202, 84, 54)],
  catacombs: [area(56, 34, 60, 72), area(284, 34, 60, 72), area(280, 196, 56, 56)],
  bones: [area(112, 42, 76, 68), area(214, 100, 76, 70), area(300, 196, 60, 58)],
  bunker: [area(80, 50, 56, 90), area(274, 46, 58, 64), area(340, 84, 58, 100)],
};
