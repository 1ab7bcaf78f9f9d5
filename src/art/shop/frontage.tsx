// The three parts of the shop whose looks the player chooses. Every picture of it, inside or out, draws them from here.
import { type Context, createContext } from 'preact';
import type { ShopLooks } from '../../sim/career/content/own.ts';

import { PAINT } from '../kit/palette.ts';
import { repeat } from '../kit/patterns.tsx';
import { type Art, at, box, line, mirrored, shape, times } from '../kit/shapes.tsx';

export interface Frontage extends ShopLooks {
  readonly name: string;
  /** The name's width in ems, as measured: no guess holds for every script. */
  readonly ems: number;
}

/** The shop that pictures of the street show. */
export const OwnFrontage: Context<Frontage> = createContext<Frontage>({
  sign: 'teak',
  walls: 'cream',
  awning: 'green',
  name: '',
  ems: 0,
});

/** A paint as it looks in the light of the picture. */
type Tint = (paint: string) => string;

const { clay, cream, gold, indigo, lamplight, leaf, mint, moss, oak, paper } = PAINT;
const { plum, sky, straw, teak, teal, walnut } = PAINT;

/** `end` is drawn behind the board's right-hand end, and mirrored. `dashes` run round its rim. */
type Sign = readonly [rim: string, board: string, lettering: string, round: number, end?: string, dashes?: string];

const SIGNS: Readonly<Record<ShopLooks['sign'], Sign>> = {
  teak: [gold, walnut, lamplight, 6],
  enamel: [paper, '#27509b', paper, 10],
  slate: [oak, '#2c3a35', paper, 1],
  carved: [gold, '#8c2424', lamplight, 3, 'M-26-9q12-9 22-3 12-4 9 5Q16-5 9 0q7 5-4 7 3 9-9 5-10 5-22-3'],
  plank: [teal, paper, teal, 2, 'M-4-10q12 0 19-5Q12 8-4 10'],
  bulbs: [clay, plum, paper, 4, '', '0 6'],
};

/** The wall's paint, the boards along its foot, and its pattern: rows of dashes, every other one set off by half. */
type Walls = readonly [paint: string, foot: string, marks: string, thick: number, dash: number, gap: number];

export const WALLS: Readonly<Record<ShopLooks['walls'], Walls>> = {
  cream: [cream, mint, '#edcdac', 2, 0, 14],
  duckEgg: ['#aedbd6', paper, '#93c6c3', 1, 14, 0],
  guava: ['#f5b9b4', plum, paper, 3, 0, 18],
  brick: ['#e6b596', '#aaa094', '#c46a48', 6.5, 9, 8],
  bamboo: ['#a9a24e', moss, '#dcd584', 6.5, 34, 7],
  night: ['#3a4a80', sky, lamplight, 1.8, 0, 26],
};

const SCALLOP = 'a4 3.5 0 0 1-8 0';

/** Its panels' two colours, the hem of one panel, and a band along the top, whole or in `dashes`. */
type Awning = readonly [first: string, second: string, hem: string, band?: string, dashes?: string];

const AWNINGS: Readonly<Record<ShopLooks['awning'], Awning>> = {
  green: [teal, paper, SCALLOP],
  orange: ['#e8792b', lamplight, SCALLOP],
  lurik: [indigo, sky, 'v2h-8v-2'],
  batik: [walnut, teak, 'l-4 4-4-4', straw, '0 8'],
  flag: [paper, paper, SCALLOP, '#d5312d'],
  janur: ['#ecd95c', leaf, 'l-2 6-2-6-2 4-2-4'],
};

/**
 * Centred on the origin, and 19 high. The board grows with the name until that is `room` wide; then the letters shrink,
 * and at last are squeezed.
 */
export function signboard({ sign, name, ems }: Frontage, room: number): Art {
  const [rim, board, lettering, round, end, dashes] = SIGNS[sign];
  const size = Math.max(8, Math.min(12, room / ems));
  const width = Math.min(ems * size, room);
  const half = Math.max(width / 2, 36) + 9;
  return [
    end && mirrored(at(half, 0, shape(end, rim))),
    box(-half, -10, half * 2, 20, rim, round),
    box(1.5 - half, -8.5, half * 2 - 3, 17, board, round * 0.85),
    dashes && mirrored(line(`M3-9.5H${half}v19H0`, lamplight, 3, dashes)),
    <text x={0} y={size * 0.35} font-size={size} fill={lettering} textLength={width} lengthAdjust="spacingAndGlyphs">
      {name}
    </text>,
  ];
}

/** Standing on the origin, and as far as `half` to each side of it. */
export function wall({ walls }: ShopLooks, tint: Tint, half: number, height: number, footHeight: number): Art {
  const [paint, foot, marks, thick, dash, gap] = WALLS[walls];
  const rows = (odd: number): string =>
    repeat(height / 16 - 0.4, (odd * (dash + gap)) / 2 - dash / 2, 4 - height + odd * 8, 0, 16, `H${half - thick / 2}`);
  return [
    box(-half, -height, half * 2, height, tint(paint)),
    mirrored(line(rows(0) + rows(1), tint(marks), thick, `${dash} ${gap}`)),
    box(-half, -footHeight, half * 2, footHeight, tint(foot)),
  ];
}

/** So many panels, each 8 wide, from the middle of its top. */
export function shopAwning({ awning }: ShopLooks, tint: Tint, panels: number): Art {
  const [first, second, hem, band, dashes] = AWNINGS[awning];
  const cloth = (odd: number): string =>
    repeat((panels + 1 - odd) / 2, (odd - panels / 2) * 8, 0, 16, 0, `h8v7${hem}z`);
  return [
    at(0, 1.5, shape(cloth(0) + cloth(1), PAINT.shade)),
    times(2, (odd) => shape(cloth(odd), tint(odd ? second : first))),
    band &&
      (dashes
        ? line(`M${4 - panels * 4} 4H${panels * 4}`, tint(band), 3.5, dashes)
        : box(-panels * 4, 0, panels * 8, 5, tint(band))),
  ];
}
