import { cycle, mix, PAINT } from '../palette.ts';
import { repeat, scatter } from '../patterns.tsx';
import { type Art, at, dot, line, mirrored, oval, shape, times } from '../shapes.tsx';
import { Cloud, SkyWash, SunOrMoon } from '../sky.tsx';
import type { Light } from './daylight.ts';

// Each of these stands on the origin.

export function tree(p: Light, blossom?: string): Art {
  return [
    oval(0, 0, 11, 2, p.shade),
    line('M0 0v-16m0 8l5-6', p.walnut, 2.6),
    shape('M-9-11a8 8 0 0 1-2-15 11 11 0 0 1 22 0 8 8 0 0 1-2 15z', p.moss),
    shape('M-9-18a5 5 0 0 1 0-9 8 8 0 0 1 15-1 6 6 0 0 1-4 11z', p.leaf),
    blossom && line('M-9-16h0M-4-28h0M7-26h0M1-20h0M10-17h0M-8-24h0', blossom, 3.4),
  ];
}

export function palm(p: Light): Art {
  const frond = (i: number): Art => shape('M0 0Q9-10 19 2 9-3 0 0', cycle([p.moss, p.leaf], i));
  return [
    line('M-3 0q5-16 3-33', p.teak, 2.6),
    at(0, -33, [
      mirrored(times(3, (i) => at(0, 0, frond(i), 1 - i * 0.08, 25 - i * 36))),
      line('M-2 2h5', p.walnut, 3.5, '0 4'),
    ]),
  ];
}

export function bush(p: Light, blossom: string): Art {
  return [
    shape('M-12 0a6 6 0 0 1 4-9 8 8 0 0 1 15 0 6 6 0 0 1 5 9z', p.moss),
    line('M-7-4h0M-2-10h0M2-4h0M7-6h0', blossom, 3),
  ];
}

export function hen(p: Light): Art {
  return [
    line('M-1 0v-3m3 3v-3M-6-9l-2 .5', p.gold, 1.2),
    dot(-4, -12, 1.6, p.clay),
    shape('M-6-9a2.5 2.5 0 0 1 5 0q3 2 7-3 2 10-6 10-6 0-6-7', p.paper),
    dot(-4, -9.3, 0.6, p.ink),
  ];
}

/** With the egret that rides on its back. */
export function buffalo(p: Light): Art {
  const hide = mix(p.stone, p.indigo, 0.45);
  return [
    line('M-7 0v-8M-2 0v-8M7 0v-8M11 0v-8', hide, 3.2),
    oval(2, -11, 13, 7.5, hide),
    line('M14-14q4 3 3 9', hide),
    at(-11, -14, [
      mirrored([shape('M2-5q9 1 7-8 6 11-6 11z', p.cream), oval(7, -1, 3, 1.5, hide)]),
      oval(0, 0, 5.5, 6.5, mix(hide, p.paper, 0.15)),
      oval(0, 4, 4.4, 3, p.rose),
      line('M-1.6 3.2h0m3.2 0h0M-1.4 5q1.4 1 2.8 0', p.plum, 0.7),
      line('M-2.4-1h0m4.8 0h0', p.ink, 1.5),
    ]),
    line('M6-18v-3', p.ink, 0.6),
    shape('M10-21q-8 1-7-6l-3-1 4-2q2 1 1 4 4 1 5 5', p.paper),
  ];
}

export function scarecrow(p: Light): Art {
  return [
    line('M0 0v-20m-11 4h22', p.teak, 1.5),
    shape('M-8-18H8v4H4l1 8H-5l1-8h-4z', p.clay),
    dot(0, -21, 3.6, p.cream),
    shape('M-8-22l8-7 8 7z', p.straw),
  ];
}

export function paddy(p: Light): Art {
  const shoots = 'l-2-4m2 4v-5m0 5l2-4';
  return [
    oval(0, -7, 28, 9, p.paddy),
    oval(0, -7, 25, 7, mix(p.water, p.above.low, 0.35)),
    line(repeat(5, -18, -7, 9, 0, shoots) + repeat(4, -13, -2, 9, 0, shoots), p.moss, 0.9),
  ];
}

/** 260 wide and 80 high. */
export function volcano(p: Light): Art {
  return [
    shape('M-2-76a4 4 0 0 1 0-8 6 6 0 0 1 9-6 7 7 0 0 1 13-2 5 5 0 0 1 1 10Q8-83 3-76z', p.shine),
    shape('M-130 0Q-50-20-14-74l8 2 7-2 6 2 7-2Q50-20 130 0 0 30-130 0', p.peak),
    shape('M14-74Q50-20 130 0L50 12Q14-24 18-44 8-54 7-72z', '#2a2c5a22'),
    line('M-9-66q-3 12-12 22M1-64q-2 16-7 26M-26-34l-14 14', '#ffffff33', 2),
  ];
}

/** The sky, and the volcano at `x` on a horizon at `y`. */
export function distance(p: Light, x: number, y: number): Art {
  const sky = p.above;
  const cloud = <Cloud sky={sky} />;
  return [
    at(0, 0, <SkyWash sky={sky} area={{ x: 0, y: 0, width: 400, height: y + 20 }} />),
    at(sky.hour < 19 ? 215 : 260, sky.hour < 19 ? 84 : 76, <SunOrMoon sky={sky} />, 1.6),
    at(0, y, shape('M0-26q30-20 70-2t110 8 130-12 90-4v60H0z', mix(p.peak, sky.low, 0.5))),
    at(x, y, volcano(p)),
    at(92, 32, cloud, 1.4),
    at(346, 28, cloud, 1.1),
    sky.weather !== 'clear' && [at(28, 24, cloud, 1.2), at(150, 48, cloud, 1.5), at(262, 58, cloud, 1.3)],
    !sky.lampsOn && line('M128 22q4-3 6 1 2-4 6-2m4 9q3-2 4 1 2-3 5-2', PAINT.indigo, 0.9),
  ];
}

/** What is in the air in front of everything: rain, or fireflies after dark. */
export function air({ above }: Light, height: number): Art {
  if (above.weather === 'rain') return line(scatter(height / 3, 0, height, 'l-3 10'), '#ffffff88', 0.9);
  const flies = scatter(height / 16, height * 0.3, height * 0.7, 'h0');
  return above.dark > 0.5 && [line(flies, '#f6ff9c33', 6), line(flies, '#faffc0', 1.6)];
}

/** Tufts and wild flowers over a band of the picture. */
export function meadow(p: Light, top: number, height: number): Art {
  return [
    line(scatter(height / 3, top, height, 'l-2-3m2 3l1-4m1 4l2-2'), p.leaf, 0.9),
    at(9, 0, line(scatter(height / 5, top + 3, height - 6, 'h0m5 2h0'), p.paper, 2)),
  ];
}
