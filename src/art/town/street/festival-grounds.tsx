import type { WeekId } from '../../../sim/career/content/weeks.ts';
import { Spines } from '../../kit/books.tsx';
import { DISPLAYS, flagpole, puddle } from '../../kit/festive/displays.tsx';
import { ORNAMENTS, RED } from '../../kit/festive/ornaments.tsx';
import { firework } from '../../kit/festive/skies.tsx';
import { garland, lantern } from '../../kit/garlands.tsx';
import { flame, glow, oilLamp } from '../../kit/lights.tsx';
import { awning, casement, door, roof, stall } from '../../kit/outdoors/buildings.tsx';
import { LIT_PANE, type Light, PLAIN } from '../../kit/outdoors/daylight.ts';
import { BRIGHTS, cycle, PAINT } from '../../kit/palette.ts';
import { repeat, row, spread } from '../../kit/patterns.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape, times } from '../../kit/shapes.tsx';
import { person } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';
import { childFrom } from '../../people/readers.tsx';
import { mosque } from './hillside.tsx';
import { parade, torch } from './takbiran.tsx';
import { gapura, panjatPinang, umbulUmbul } from './town-week.tsx';

/** A school, or a clinic. */
function hall(p: Light, colour: string): Art {
  return [
    box(-66, -36, 132, 36, p.paper),
    box(-66, -9, 132, 9, colour),
    mirrored(row(3, 20, -20, 17, () => casement(p, 0, 0, 11, p.pane))),
    door(0, 7, 27, p.teak),
    at(0, -35, roof(p, 76, 22, p.brick)),
  ];
}

function bookStall(p: Light): Art {
  return [stall(p, 1), box(-23, -25, 46, 11, p.walnut), at(-22, -14, <Spines count={9} />, 0.55)];
}

function bigWheel(p: Light): Art {
  const cabin = (i: number): Art => [
    glow(0, 5, 22),
    box(-8, 0, 16, 15, cycle(BRIGHTS, i), 5),
    box(-5, 3, 10, 6, LIT_PANE, 2),
  ];
  return [
    line('M-26 84L0 0l26 84', p.stone, 4),
    line('M-56 0a56 56 0 1 0 0-.1', p.rose, 2.5),
    times(8, (i) => at(0, 0, [line('M0 0h56', LIT_PANE, 2.4, '0 6'), at(56, 0, cabin(i), 1, i * -45)], 1, i * 45)),
    dot(0, 0, 6, PAINT.gold),
  ];
}

function wallOfDeath(p: Light): Art {
  return [
    glow(0, -40, 90),
    shape('M-40 0l-8-52h96L40 0z', p.teak),
    line(repeat(9, -36, -2, 9, 0, 'v-48'), p.shade, 2),
    box(-46, -70, 92, 18, LIT_PANE),
    line('M-36-55h80', p.walnut, 8, '0 12'),
    shape('M-52-74L0-102l52 28z', p.clay),
    at(0, -75, awning(p, 13, RED)),
    line('M-43-30l11-12 11 12 10-12 11 12 11-12 10 12 11-12 11 12', PAINT.gold, 4),
    door(0, 8, 22, LIT_PANE),
  ];
}

/** One lamp over a basin, and every termite in the valley round it. */
function watchPost(p: Light): Art {
  const termite = (i: number): Art =>
    at(0, 0, at(12 + spread(i, 1) ** 2 * 110, 0, line('M-2-1l2 1 2-1', PAINT.lamplight, 1), 1, i * 50), 1, i * 137);
  return [
    glow(0, -38, 130),
    box(-44, -56, 88, 46, p.ink),
    mirrored(line('M44 0v-60M0-12h48', p.oak, 4)),
    at(0, -58, roof(p, 60, 24, p.teak)),
    box(-38, -52, 7, 22, p.straw, 3),
    at(0, -56, oilLamp()),
    shape('M-17-22h34l-5 9h-24z', RED),
    oval(0, -22, 17, 3.5, PAINT.sky),
    at(0, -42, times(120, termite)),
  ];
}

const COSTUMES: readonly Partial<Looks>[] = [
  { top: 'shirt', accessories: ['ulos'] },
  { top: 'kebaya', hair: 'bun', accessories: ['flower'] },
  { top: 'shirt', hair: 'short', accessories: ['udeng'] },
  { top: 'kebaya', accessories: ['hijab'] },
];

const strung = (y: number, count: number, hung: (index: number) => Art): Art =>
  at(0, y, garland(320, 12, count, hung), 1.25);

/** Where each festival is held, from the middle of the far side of its ground. */
const GROUNDS: Readonly<Record<WeekId, (p: Light, isAgain: boolean) => Art>> = {
  school: (p) => [
    at(0, -6, hall(p, RED), 1.7),
    at(-150, 0, flagpole(), 3.2),
    at(160, 0, DISPLAYS.school(), 0.9),
    at(0, 44, gapura(p, p.teal, null), 2.4),
  ],
  independence: (p, isAgain) => [
    mirrored(row(2, 150, 0, 30, () => umbulUmbul(p, RED), 1.9)),
    at(-98, 0, bookStall(p), 1.6),
    at(isAgain ? 0 : 100, 4, panjatPinang(p), 1.9),
    isAgain
      ? at(96, 0, DISPLAYS.independence(), 1.1)
      : [
          mirrored(line('M50 10v-74', p.teak, 3)),
          at(
            -50,
            -62,
            garland(100, 4, 5, () => [
              line('M0 0v16', p.ink, 0.6),
              dot(0, 22, 7, p.paper),
              line('M-3 21q6-5 6 1t-5 2', p.straw),
            ]),
          ),
        ],
  ],
  holidays: (p) => [
    at(-104, -84, bigWheel(p)),
    at(116, 0, wallOfDeath(p), 1.1),
    glow(10, -30, 70),
    at(10, 0, stall(p, 3), 1.3),
  ],
  language: (p) => [
    mirrored(at(166, 0, umbulUmbul(p, RED), 2)),
    box(-110, -96, 220, 42, RED, 3),
    box(-110, -58, 220, 42, p.paper),
    at(0, -100, awning(p, 19, p.gold), 1.5),
    box(-120, -18, 240, 18, p.teak, 2),
    row(8, -91, -17, 26, (i) =>
      person(
        0,
        0,
        { ...childFrom(i * 47), colour: cycle(BRIGHTS, i), cloth: 'batik', ...cycle(COSTUMES, i) },
        0.9,
        'glad',
      ),
    ),
  ],
  rains: (p) => [[-140, -70, 90, 150].map((x) => puddle(x, 8 + (x % 9))), at(0, 0, watchPost(p), 1.45)],
  yearEnd: (p) => [
    times(5, (i) => at(i * 82 - 164, (i % 2) * 22 - 140, [glow(0, 0, 16), firework(i)], 1.6 - (i % 3) * 0.3)),
    at(0, 0, [hall(p, p.moss), dot(0, -44, 9, PAINT.paper), line('M0-49v10m-5-5H5', PAINT.moss, 3.5)], 1.5),
    at(150, 0, DISPLAYS.yearEnd(), 1.3),
    at(-140, 0, [
      glow(0, -24, 56),
      row(3, -14, -18, 14, () => [flame(0, 0, 1), line('M-4 0l8-2', PAINT.gold, 5)]),
      line('M-20 0v-16h40V0', p.ink, 4),
    ]),
  ],
  ramadan: (p) => [
    glow(-110, -70, 120),
    at(-112, -24, mosque(PLAIN), 4),
    row(9, -184, -14, 46, () => torch(p), 1.3),
    at(124, 2, parade(p), 1.5),
  ],
  lebaran: (p) => [mirrored(at(170, 0, umbulUmbul(p, p.moss), 2)), at(124, 0, DISPLAYS.lebaran(), 1.1)],
};

export function festivalGround(p: Light, week: WeekId, isAgain: boolean): Art {
  // Termites and fireworks want the sky to themselves, and by takbiran the ketupat are up.
  const hung = week === 'holidays' ? lantern : (i: number) => ORNAMENTS[week === 'ramadan' ? 'lebaran' : week](i, true);
  return [at(200, 184, GROUNDS[week](p, isAgain)), week !== 'rains' && week !== 'yearEnd' && strung(2, 13, hung)];
}
