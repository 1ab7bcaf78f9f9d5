import { mix, PAINT } from '../palette.ts';
import { repeat } from '../patterns.tsx';
import { type Art, at, box, line, mirrored, times } from '../shapes.tsx';
import { WIDE } from '../stage.tsx';

const rows = (count: number, gap: number): string =>
  times(count, (i) => `M${(i % 2) * -gap} ${20 + i * gap}h430`).join('');

const squared = (art: Art): Art => <g stroke-linecap="butt">{art}</g>;

const PATTERNS = {
  dots: () => line(rows(14, 9), '#c4603a33', 2, '0 18'),
  paper: () => line(times(12, (i) => `M${(i % 2) * 8} ${22 + i * 10}h400`).join(''), '#c4603a33', 2.2, '0 16'),
  boards: () => line(repeat(20, 10, 0, 20, 0, 'v188'), PAINT.shade),
  planks: () => squared(line('M0 88h400', '#9a623a26', 176, '1 17')),
  weave: () => squared(line(rows(14, 9), '#9a623a1c', 5, '9 9')),
  stone: () => squared(line(rows(9, 18), '#fff2dc1f', 15, '33 3')),
} as const;

/** The carpentry of a room. Furniture is placed by its wall's foot, so the two kinds can't be exchanged. */
interface Build {
  readonly wallFoot: number;
  readonly dadoTop: number;
  /** Where two floorboards meet, across the room. */
  joint(index: number): number;
  panels?(): Art;
  /** What lies under the ceiling's beam. */
  eaves(): Art;
}

const BUILDS: Readonly<Record<'house' | 'hall', Build>> = {
  house: {
    wallFoot: 176,
    dadoTop: 138,
    joint: (i) => ((i * 149) % 390) + 5,
    eaves: () => [box(0, 10, 400, 6, PAINT.shade), at(200, 0, mirrored(line('M166 6l36 32', PAINT.walnut, 6)))],
  },
  hall: {
    wallFoot: 188,
    dadoTop: 142,
    joint: (i) => (i * 149) % 400,
    panels: () => line(repeat(10, 7, 151, 40, 0, 'h26v28h-26z'), PAINT.shade),
    eaves: () => box(0, 0, 400, 15, PAINT.shade),
  },
};

/** What a bare room is made of. */
export interface Surfaces {
  /** A house unless given. A hall, for trade or work, has taller walls. */
  readonly build?: keyof typeof BUILDS;
  readonly wall: string;
  readonly pattern: keyof typeof PATTERNS;
  readonly dado?: string;
  readonly floor?: string;
}

/** Walls, floor and beams, filling a `WIDE` stage. `dark` runs from 0 by day to 1 at night. */
export function roomShell({ build = 'house', wall, pattern, dado, floor = '#efd0a0' }: Surfaces, dark = 0): Art {
  const { wallFoot, dadoTop, joint, panels, eaves } = BUILDS[build];
  const dim = (colour: string): string => mix(colour, '#a04e22', dark * 0.42);
  const board = (WIDE.height - wallFoot) / 4;
  const joints = times(12, (i) => `M${joint(i)} ${wallFoot + (i % 4) * board}v${board}`).join('');
  return [
    box(0, 0, 400, wallFoot, dim(wall)),
    PATTERNS[pattern](),
    dado && [box(0, dadoTop, 400, wallFoot - dadoTop, dim(dado)), panels?.(), line(`M0 ${dadoTop}h400`, PAINT.teak, 3)],
    box(0, wallFoot, 400, board * 4, dim(floor)),
    line(joints + repeat(3, 0, wallFoot + board, 0, board, 'h400'), '#8a522630'),
    box(0, wallFoot, 400, 6, PAINT.shade),
    line(`M0 ${wallFoot - 1}h400`, PAINT.teak, 3),
    eaves(),
    box(0, 0, 400, 11, PAINT.teak),
    line('M4 6h400', PAINT.straw, 2, '0 8'),
  ];
}
