import { bedug } from '../../kit/festive/displays.tsx';
import { firework } from '../../kit/festive/skies.tsx';
import { flame, glow } from '../../kit/lights.tsx';
import type { Light } from '../../kit/outdoors/daylight.ts';
import { row } from '../../kit/patterns.tsx';
import { type Art, at, box, dot, line, mirrored, shape } from '../../kit/shapes.tsx';
import { person } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';
import { childFrom } from '../../people/readers.tsx';

// The eve of Idulfitri.

/** Of bamboo, and lit once the lamps are. */
export function torch(p: Light): Art {
  return [line('M0 0v-22', p.straw, 2.2), p.above.lampsOn && [glow(0, -27, 20), flame(0, -21, 0.8)]];
}

function marcher(p: Light, index: number): Looks {
  return {
    ...childFrom(index * 47),
    colour: p.paper,
    top: 'shirt',
    accent: p.moss,
    hair: 'short',
    accessories: [index % 2 ? 'hijab' : 'peci'],
  };
}

/** The mosque's drum on a pickup, with children behind it. About 170 long. */
export function parade(p: Light): Art {
  return [
    at(0, -14, bedug(), 0.95),
    person(-24, -10, marcher(p, 0), 0.62, 'glad'),
    shape('M-36-5v-13h54v-15h14l8 14v14z', p.teal),
    shape('M21-30h9l6 11H21z', p.pane),
    box(-36, -16, 54, 3, p.gold),
    mirrored([dot(23, -5, 6, p.ink), dot(23, -5, 2.4, p.stone)]),
    row(4, -120, 0, 22, (i) => [at(16, -16, torch(p), 1.6, 8), person(0, 0, marcher(p, i + 1), 1, 'glad')], 0.62),
  ];
}

/** Torches along every terrace, and rockets over the hill. */
export function takbiranOnTheHill(p: Light): Art {
  return [
    p.above.lampsOn && [70, 150, 250, 330].map((x, i) => at(x, 26 + (i % 2) * 10, firework(i), 1.2)),
    [168, 228, 288].map((y, i) => row(7, i % 2 ? 14 : -17, y, 62, () => torch(p), 1.15)),
  ];
}
