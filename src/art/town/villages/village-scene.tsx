import type { VNode } from 'preact';
import type { EventId } from '../../../sim/career/content/events.ts';
import type { Landmark } from '../../../sim/career/content/villages.ts';
import { around, button } from '../../kit/buttons.tsx';
import { slattedCrate } from '../../kit/crates.tsx';
import { garland } from '../../kit/garlands.tsx';
import { cottage } from '../../kit/outdoors/buildings.tsx';
import { type Light, lightAt } from '../../kit/outdoors/daylight.ts';
import { air, buffalo, bush, distance, hen, meadow, paddy, palm, scarecrow } from '../../kit/outdoors/nature.tsx';
import { cycle, mix } from '../../kit/palette.ts';
import { repeat, row } from '../../kit/patterns.tsx';
import { type Art, at, box, line, shape, times } from '../../kit/shapes.tsx';
import { Stage, WIDE } from '../../kit/stage.tsx';
import { invitation } from '../../kit/tap-signs.tsx';
import type { Tappable } from '../../kit/tappable.ts';
import { person } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';
import { LANDMARKS } from './landmarks.tsx';

interface VillageSceneProps {
  readonly label: string;
  /** Two or three. */
  readonly houses: number;
  readonly landmark: Landmark;
  readonly hour: number;
  readonly event: EventId;
  readonly look: Tappable;
  readonly people: readonly Looks[];
}

/** As x and y. */
const HOUSES = [62, 186, 156, 164, 364, 150];
const LANDMARK_X = 268;

function fir(p: Light): Art {
  return [line('M0 0v-8', p.walnut, 2.5), shape('M-11-6l7-11h-4l6-10h-3l5-11 5 11H2l6 10H4l7 11z', p.moss)];
}

/** Each village's own trees, and what lies in front of it. */
const COUNTRY: Readonly<Record<Landmark, readonly [trees: (p: Light) => Art, near: (p: Light) => Art]>> = {
  barn: [
    fir,
    (p) => [
      line(`M0 228h130M0 238h130${repeat(6, 10, 246, 22, 0, 'v-25')}`, p.oak, 3.5),
      at(340, 246, buffalo(p), 1.8),
    ],
  ],
  granary: [palm, (p) => [at(62, 254, paddy(p), 2.2), at(344, 256, paddy(p), 2), at(70, 240, scarecrow(p), 1.8)]],
  workshop: [
    (p) => at(0, 0, bush(p, p.leaf), 1.4),
    (p) => [
      shape('M316 196q40-8 84-14v22q-60 2-60 22t30 34h-80q-14-34 26-64', p.water),
      line('M316 222h12m-16 16h14m30-40h14', p.paper, 1.2),
      line('M290 246h6m52-20h4m8 8h5', p.stone, 9),
      at(50, 244, slattedCrate()),
      at(82, 248, slattedCrate(), 0.8),
    ],
  ],
};

/** A hamlet, and the building in it that is worth a look inside. */
export function VillageScene({ label, houses, landmark, hour, event, look, people }: VillageSceneProps): VNode {
  const p = lightAt(hour, event);
  const [trees, near] = COUNTRY[landmark];
  const washing = (i: number): Art => box(-4, 0, 8, 11 - (i % 2) * 3, cycle([p.paper, p.rose, p.sky], i), 1);
  const art = [
    distance(p, 110, 112),
    shape('M0 116q90-22 200-4t200-14v100H0z', p.leaf),
    row(9, 14, 128, 47, (i) => at(0, (i % 3) * 3, trees(p), 0.8 + (i % 2) * 0.25)),
    shape('M0 138q120-18 230-4t170-6v132H0z', p.grass),
    shape('M0 206q160-26 400-6v60H0z', mix(p.grass, p.paddy, 0.6)),
    meadow(p, 146, 110),
    shape('M150 260q30-36-88-72h14q70 12 108 24-20-24-32-48h10q14 26 44 42l46-10h30q-60 24-52 64z', p.road),
    times(Math.min(houses, 3), (i) =>
      at(
        cycle(HOUSES, i * 2),
        cycle(HOUSES, i * 2 + 1),
        cottage(p, i + landmark.length, p.above.lampsOn),
        1.9 - i * 0.3,
      ),
    ),
    at(104, 166, [line('M0 24V-2m36 0v26', p.teak, 1.6), garland(36, 3, 3, washing)]),
    near(p),
    at(LANDMARK_X, 200, LANDMARKS[landmark](p), 2),
    at(10, 204, palm(p), 2),
    people.map((looks, i) => person(136 + i * 34, 226 - (i % 2) * 8, looks, 0.9, 'glad')),
    row(3, 168, 248, 15, (i) => at(0, 0, hen(p), i ? 0.8 : 1.5)),
    at(262, 258, bush(p, p.rose), 1.4),
    air(p, WIDE.height),
    invitation(LANDMARK_X, 88, look, 'look'),
  ];
  return (
    <Stage size={WIDE} label={label} art={art}>
      {button('look', around(LANDMARK_X, 200, 128, 148, 6), look)}
    </Stage>
  );
}
