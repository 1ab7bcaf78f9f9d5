import type { Landmark } from '../../../sim/career/content/villages.ts';
import { casement, door, roof, wheel } from '../../kit/outdoors/buildings.tsx';
import type { Light } from '../../kit/outdoors/daylight.ts';
import { repeat } from '../../kit/patterns.tsx';
import { type Art, at, box, line, mirrored, oval, shape } from '../../kit/shapes.tsx';

/** Each is about 60 wide and 54 high. */
export const LANDMARKS: Readonly<Record<Landmark, (p: Light) => Art>> = {
  barn: (p) => [
    shape('M-25 0v-28l9-15L0-51l16 8 9 15V0z', p.brick),
    line(repeat(7, -21, 0, 7, 0, 'v-30'), p.shade, 0.6),
    line('M-28-26l11-18L0-52l17 8 11 18', p.walnut, 4),
    line('M-12-1v-22h24v22zl24-22m-24 0L12-1M0-1v-22', p.cream, 1.5),
    casement(p, 0, -35, 9, p.pane),
    shape('M18 0q0-15 9-15T36 0z', p.gold),
    line('M24-3l1-6m5 5l-1-5', p.teak, 0.6),
  ],
  granary: (p) => [
    mirrored([line('M15 0v-18', p.walnut, 3), oval(15, -13, 5, 1.5, p.teak), oval(15, 0, 4, 2, p.stone)]),
    shape('M-29-16q7-5 8-17Q-17-53 0-55q17 2 21 22 1 12 8 17z', p.straw),
    mirrored(line('M23-19l-3-6m-1-6l-2-6m-3-5l-4-5', p.teak, 0.8)),
    shape('M-15-17q0-28 15-30 15 2 15 30z', p.teak),
    line('M-13-25h26M-10-36h20M-19-17h38', p.walnut, 1.2),
    casement(p, 0, -29, 9, p.pane),
    line(`M-4 1v-22m8 0V1${repeat(4, -4, -3, 0, -5, 'h8')}`, p.oak, 1.3),
  ],
  workshop: (p) => [
    box(9, -53, 7, 22, p.stone),
    box(-24, -30, 48, 30, p.oak),
    line(repeat(5, -24, -5, 0, -5, 'h48'), p.shade, 0.6),
    at(0, -29, roof(p, 30, 18, p.teal)),
    door(-12, 6, 21, p.walnut),
    casement(p, 5, -16, 11, p.pane),
    oval(26, 0, 14, 3, p.water),
    at(26, -12, wheel(p, 11)),
  ],
};
