import type { VNode } from 'preact';
import type { Ore } from '../../sim/career/content/materials.ts';
import type { Encounter, Machine, Spirit } from '../../sim/career/content/mine-levels.ts';
import type { Style } from '../../sim/career/content/styles.ts';
import { slattedCrate } from '../kit/crates.tsx';
import { cup } from '../kit/indoors/household.tsx';
import { glow, oilLamp } from '../kit/lights.tsx';
import { wheel } from '../kit/outdoors/buildings.tsx';
import { PLAIN } from '../kit/outdoors/daylight.ts';
import { mix, PAINT } from '../kit/palette.ts';
import { repeat, row, scatter } from '../kit/patterns.tsx';
import { type Art, at, box, dot, line, oval, shape, sparkle, tag, times } from '../kit/shapes.tsx';
import { Note, type Size, Stage } from '../kit/stage.tsx';
import { person } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { boulder, crystals, mushroom } from './cave.tsx';
import { ENCOUNTER_ART } from './encounters.tsx';
import { ghost } from './spirit-picture.tsx';

interface MineSceneProps {
  readonly label: string;
  readonly depth: number;
  /** How deep the mine goes. */
  readonly levels: number;
  /** The level at which each ore begins, from the top down. */
  readonly seams: Readonly<Record<Ore, number>>;
  readonly ore: Ore;
  /** What bars the way down. There is nothing at the bottom. */
  readonly encounter: Encounter | undefined;
  readonly machines: readonly Machine[];
  readonly spirits: readonly { readonly id: Spirit; readonly styles: readonly Style[]; readonly working: boolean }[];
  readonly owner: Looks;
  /** Of the last try. */
  readonly outcome: { readonly tries: number; readonly words: string; readonly passed: boolean } | undefined;
}

const MINE: Size = { width: 400, height: 300 };
const STEEL = '#aab4bc';

const STRATA: Readonly<Record<Ore, readonly [rock: string, vein: string]>> = {
  copper: ['#8a5a3c', '#f0955a'],
  iron: ['#5c6470', '#c9d4dc'],
  gold: ['#6b4438', '#ffd04e'],
  diamond: ['#433e70', '#9cecf4'],
};

function gauge({ depth, levels, seams }: MineSceneProps): Art {
  const down = (level: number): number => 22 + (level / levels) * 256;
  return [
    box(12, 14, 20, 272, PAINT.walnut, 10),
    box(14, 16, 16, 268, PAINT.cream, 8),
    Object.entries(seams).map(([ore, level]) =>
      box(17, down(level - 1), 10, 278 - down(level - 1), STRATA[ore as Ore][1]),
    ),
    line(repeat(11, 17, 22, 0, 25.6, 'h5'), PAINT.walnut, 0.8),
    at(22, down(depth), [
      shape('M12-6l10 6-10 6z', PAINT.paper),
      tag(0, 0, `${depth}`.padStart(2, '\u2009'), 13, PAINT.paper, PAINT.ink),
    ]),
  ];
}

function pick(): Art {
  return [line('M0 4v-24', PAINT.oak, 2.2), shape('M-12-16Q0-28 12-16 0-21-12-16', STEEL)];
}

function shaft(lift: boolean): Art {
  if (!lift) return line(`M66 0v262M88 0v262${repeat(18, 66, 10, 0, 14, 'h22')}`, PAINT.oak, 3);
  return [
    line('M77 20v180M88 20v110', PAINT.straw, 1.4),
    at(77, 20, wheel(PLAIN, 12)),
    box(83, 126, 10, 18, STEEL, 2),
    line(repeat(5, 59, 206, 9, 0, 'v54'), STEEL, 1.5),
    shape('M54 208q23-22 46 0zM55 240h44v24H55z', PAINT.teal),
    line('M71 252l6 5 6-5', PAINT.gold, 2.4),
  ];
}

function crusher(vein: string): Art {
  return [
    at(0, -50, crystals(vein), 0.7),
    shape('M-20-54h40L9-36H-9z', STEEL),
    box(-22, -38, 44, 38, PAINT.clay, 5),
    [-9, 9].map((x) =>
      at(x, -21, [
        line('M-8 0a8 8 0 1 0 0-.1', PAINT.cream, 3, '.1 5'),
        dot(0, 0, 7.5, PAINT.cream),
        dot(0, 0, 2.5, PAINT.walnut),
      ]),
    ),
    line('M-22-10l-9 4', STEEL, 5),
    line('M-40-2h9m-7-3h4', vein, 4, '0 4'),
  ];
}

/** Two galleries in section: the spirits' above, and the way down below. */
export function MineScene(props: MineSceneProps): VNode {
  const { label, depth, ore, encounter, machines, spirits, owner, outcome } = props;
  const [rock, vein] = STRATA[ore];
  const hollow = mix(rock, '#1a1220', 0.55);
  const seams =
    'M104 128l30 7 26-8 34 9 30-6m40 2l34-6 30 9 40-7 32 5M110 12l40 5 30-8m80 4l40-5 36 8M44 288l50-4 40 8m90-2l40-5';
  const art = [
    box(0, 0, 400, 300, rock),
    line(scatter(90, 0, 300, 'h8'), '#00000020', 4.5),
    line(seams, mix(rock, vein, 0.5), 3),
    line(seams, vein, 5.5, '0 23'),
    shape('M52 0h50v32q60-12 130-6t150 2q16 40 8 86H102v38q70-12 150-8t148 2v130H52z', hollow),
    depth === 0 && shape('M52 0h50l40 264H52z', '#fff3b844'),
    box(52, 262, 348, 14, mix(rock, PAINT.straw, 0.3)),
    line('M104 114h284', mix(rock, PAINT.straw, 0.3), 5),
    line(
      'M108 112V32M382 112V32M108 262V152m-4 0h104m-4 0v110M108 170l18-18m78 18l-18-18M104 32h40m204 0h38',
      PAINT.teak,
      6,
    ),
    line(`M52 268h348${repeat(22, 58, 272, 16, 0, 'l3-7')}`, PAINT.shade, 2),
    shaft(machines.includes('lift')),
    at(132, 34, oilLamp()),
    at(180, 154, oilLamp()),
    glow(296, 224, 96),
    at(386, 264, crystals(vein), 1.3),
    at(372, 146, crystals(vein), 0.8, 180),
    at(220, 264, mushroom(PAINT.rose), 0.7),
    at(350, 112, machines.includes('crusher') ? crusher(vein) : [slattedCrate(), at(0, -26, crystals(vein), 0.7)]),
    spirits.length === 0 &&
      at(226, 112, [
        row(3, -14, -24, 14, () => boulder(vein), 0.5),
        shape('M-27-28h54l-6 22h-42z', PAINT.teal),
        row(2, -13, -6, 26, () => wheel(PLAIN, 5)),
        at(-46, -4, pick(), 1.2, 14),
      ]),
    spirits.map((spirit, i) =>
      at(
        140 + i * 50,
        66 - (i % 2) * 5,
        [
          ghost(spirit),
          spirit.working
            ? [at(14, 19, pick(), 0.9, 28), at(20, 42, crystals(vein), 0.55), sparkle(27, 22, 3)]
            : at(14, 21, cup()),
        ],
        1.05,
      ),
    ),
    person(152, 268, owner, 1.5, encounter ? 'worried' : 'glad'),
    at(171, 244, pick(), 1.3, 22),
    at(
      298,
      264,
      encounter
        ? ENCOUNTER_ART[encounter]()
        : [
            oval(0, 0, 46, 6, PAINT.shade),
            at(0, 0, crystals(vein), 2.8),
            times(5, (i) => sparkle(i * 24 - 48, -46 - (i % 3) * 15, 5)),
          ],
      1.28,
    ),
    gauge(props),
  ];
  return (
    <Stage size={MINE} label={label} art={art}>
      <div aria-live="polite">
        {outcome && (
          <div key={outcome.tries} class={outcome.passed ? 'outcome passed' : 'outcome'}>
            <Note at={{ x: outcome.passed ? 152 : 298, y: 172 }} side="above">
              {outcome.words}
            </Note>
          </div>
        )}
      </div>
    </Stage>
  );
}
