import type { VNode } from 'preact';
import type { VillageId } from '../../sim/career/content/villages.ts';
import { slattedCrate } from '../kit/crates.tsx';
import { garland, pennant } from '../kit/garlands.tsx';
import { roof } from '../kit/outdoors/buildings.tsx';
import { type Light, lightAt } from '../kit/outdoors/daylight.ts';
import { buffalo, bush, distance, hen, meadow, paddy, palm, tree } from '../kit/outdoors/nature.tsx';
import { cycle } from '../kit/palette.ts';
import { repeat, row, scatter } from '../kit/patterns.tsx';
import { type Art, at, box, line, mirrored, oval, shape } from '../kit/shapes.tsx';
import { type Size, Stage } from '../kit/stage.tsx';
import { person } from '../people/figure.tsx';
import { looksFrom } from '../people/looks.ts';
import { childFrom, seated, seatedReader } from '../people/readers.tsx';
import { bookcase } from '../shop/extensions.tsx';
import { coverRow, mat } from './furnishings.tsx';

interface ReadingGardenProps {
  readonly label: string;
  readonly village: VillageId;
  /** An empty plot, a mat, a hut, a pendopo. */
  readonly stage: 0 | 1 | 2 | 3;
  /** Up to six, each drawn within 60 by 84 from its origin. Each brings a reader. */
  readonly covers: readonly VNode[];
}

const GARDEN: Size = { width: 400, height: 190 };
const AFTERNOON = 15;

const pine = (p: Light, i: number): Art => [
  line('M0 0v-9', p.walnut, 3),
  shape('M0-52l9 16H5l9 14H8l9 15h-34l9-15h-6l9-14h-4z', cycle([p.moss, p.teal], i)),
];

const RIVER = 'M-9 106q90 16 200 6t220 8';

/** Each village's land, and the number from which its people are dressed. */
const VILLAGES: Readonly<Record<VillageId, readonly [look: number, land: (p: Light) => Art]>> = {
  cemara: [100, (p) => [row(13, 4, 102, 33, (i) => pine(p, i), 0.7), row(7, 18, 122, 61, (i) => pine(p, i + 1), 1.2)]],
  sawahan: [
    200,
    (p) => [
      row(4, 110, 96, 92, () => palm(p)),
      row(9, 0, 110, 50, () => paddy(p), 0.9),
      row(7, 20, 128, 62, () => paddy(p), 1.1),
      at(376, 130, buffalo(p), 1.2),
    ],
  ],
  kaliwatu: [
    300,
    (p) => [
      row(6, 20, 98, 74, () => bush(p, p.paper), 1.2),
      line(RIVER, p.road, 32),
      line(RIVER, p.water, 24),
      line(RIVER, p.shine, 1.5, '9 14'),
      shape(scatter(18, 104, 24, 'q1-9 9-8t9 8z'), p.stone),
    ],
  ],
};

/** The covers on a plank, within the hut or the pendopo. */
const shelved = (p: Light, covers: readonly VNode[], half: number): Art => [
  at(0, -22, coverRow(covers, 0.36)),
  box(-half, -22, half * 2, 3, p.walnut),
];

/** What stands at each stage, on the origin. */
const STAGES: readonly ((p: Light, covers: readonly VNode[], look: number) => Art)[] = [
  (p) => [
    oval(0, 8, 84, 18, p.road),
    line('M-62-10H62l14 26H-76z', p.paper, 1, '4 3'),
    mirrored(line('M62-1v-12M76 25V13', p.teak, 3)),
    at(10, 12, hen(p), 1.4),
    at(30, 14, hen(p), 0.8),
  ],
  (_, covers) => [row(2, -16, 14, 32, slattedCrate), at(0, -12, coverRow(covers, 0.42))],
  (p, covers) => [
    box(-56, -62, 112, 54, p.straw),
    line(repeat(8, -56, -58, 0, 6, 'h112'), p.oak, 3, '5 7'),
    shelved(p, covers, 54),
    line('M-57 2v-64M57 2v-64M-64-8H64', p.teak, 5),
    shape('M-76-58l32-36h88l32 36Q0-52-76-58', p.oak),
    line(repeat(11, -42, -88, 8.4, 0, 'v12') + repeat(13, -56, -72, 9.4, 0, 'v12'), p.straw, 1.4),
    line('M-46-94h92', p.teak, 4),
  ],
  (p, covers, look) => [
    box(-108, -64, 216, 58, p.plaster),
    mirrored([at(92, -8, bookcase(), 0.62), line('M110-8v-56M74-8v-56', p.walnut, 4.5)]),
    shelved(p, covers, 72),
    box(-120, -8, 240, 10, p.stone, 2),
    box(-120, -9, 240, 4, p.cream, 2),
    at(0, -62, roof(p, 132, 28, p.clay)),
    at(0, -88, roof(p, 62, 38, p.brick)),
    [-124, 74].map((x) => at(x, -61, garland(50, 2, 5, pennant))),
    person(128, 12, { ...looksFrom(look), age: 'adult', accessories: ['glasses', 'apron'] }, 0.9, 'glad'),
  ],
];

/** Where readers sit, in the order filled. */
const SEATS = [176, 300, 142, 334, 218, 258, 108];

/** A village's taman baca, on an afternoon. */
export function ReadingGarden({ label, village, stage, covers }: ReadingGardenProps): VNode {
  const p = lightAt(AFTERNOON, 'sunny');
  const [look, land] = VILLAGES[village];
  const shown = covers.slice(0, 6);
  // One child comes to wait, even before there is a book.
  const readers = SEATS.slice(0, shown.length + 1).map((x, i) => {
    const looks = i % 3 === 2 ? looksFrom(look + i) : childFrom(look + i * 13);
    return at(x, 180 + (i % 3) * 2, shown.length ? seatedReader(looks, i) : seated(looks), 0.8);
  });
  const art = [
    distance(p, look, 92),
    shape('M0 90q100-8 200 0t200-4v104H0z', p.grass),
    land(p),
    meadow(p, 138, 51),
    // The tree is the only roof at first, and stands aside once there is another.
    stage < 2 ? at(132, 160, tree(p, p.gold), 4.1) : at(52, 166, tree(p, p.gold), 3.6),
    stage > 0 && at(222, 164, mat(124, 24)),
    at(238, 150, cycle(STAGES, stage)(p, shown, look)),
    stage > 0 && readers,
    at(388, 190, bush(p, p.rose), 1.6),
  ];
  return <Stage size={GARDEN} label={label} art={art} />;
}
