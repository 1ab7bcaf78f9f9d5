import { glow } from '../lights.tsx';
import { cycle, mix } from '../palette.ts';
import { repeat, row } from '../patterns.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape, times } from '../shapes.tsx';
import { LIT_PANE, type Light } from './daylight.ts';

/** Tiled and swept up at the eaves, from the middle of its lower edge. */
export function roof(p: Light, half: number, height: number, tiles: string): Art {
  const ridge = half * 0.45;
  return [
    box(5 - half, 0, half * 2 - 10, 2.5, p.shade),
    shape(
      `M${-half} 0Q${-ridge - 5} ${-height * 0.35} ${-ridge} ${-height}H${ridge}Q${ridge + 5} ${-height * 0.35} ${half} 0z`,
      tiles,
    ),
    line(
      times(
        3,
        (i) => `M${-ridge - i * i * half * 0.07} ${(i * 0.27 - 0.75) * height}H${ridge + i * i * half * 0.07}`,
      ).join(''),
      '#ffffff30',
      1.6,
      '2 3',
    ),
    mirrored(line(`M0 ${-height}H${ridge}l2-2M0 0H${half}l1.5-2`, mix(tiles, p.ink, 0.3), 1.6)),
  ];
}

export function casement(p: Light, x: number, y: number, size: number, pane: string): Art {
  const half = size / 2;
  return at(x, y, [
    pane === LIT_PANE && glow(0, 0, size * 1.7),
    box(-half, -half, size, size, pane),
    line(`M${-half} ${-half}h${size}v${size}h${-size}zM0 ${-half}v${size}M${-half} 0h${size}`, p.walnut, 0.8),
  ]);
}

export function door(x: number, half: number, height: number, fill: string): Art {
  return [
    shape(`M${x - half} 0v${half - height}a${half} ${half} 0 0 1 ${half * 2} 0V0z`, fill),
    dot(x + half * 0.55, -height * 0.4, 0.9, LIT_PANE),
  ];
}

/** Striped and scalloped, from the middle of its top. */
export function awning(p: Light, stripes: number, colour: string): Art {
  return row(stripes, -stripes * 4, 0, 8, (i) => shape('M0 0h8v7a4 3.5 0 0 1-8 0z', i % 2 ? p.paper : colour));
}

/** About 44 wide and 34 high. No two of the first sixteen are alike. */
export function cottage(p: Light, index: number, lit: boolean, empty = false): Art {
  const wall = empty
    ? mix(p.stone, p.cream, 0.5)
    : cycle([p.paper, p.rose, p.cream, p.mint, mix(p.gold, p.paper, 0.4)], index);
  const tiles = mix(
    cycle([p.clay, p.brick, p.teal, p.clay, p.plum, p.brick, p.indigo], index),
    p.stone,
    empty ? 0.5 : 0,
  );
  const pane = lit ? LIT_PANE : mix(p.indigo, p.sky, 0.3);
  return [
    oval(0, 0, 23, 2.5, p.shade),
    box(7, -34, 4, 12, p.teak),
    lit && line('M9-37q-3-3 1-5t2-4', p.shine, 2.4),
    box(-17, -19, 34, 19, wall),
    box(-17, -3, 34, 3, p.shade),
    index % 3 === 1
      ? [shape('M-17-18L0-31l17 13z', wall), line('M-20-17L0-32l20 15', tiles, 5), dot(0, -22, 2.2, pane)]
      : at(0, -18, roof(p, 22, 14, tiles)),
    door(0, 3.6, 13, empty ? p.teak : cycle([p.teal, p.walnut, p.brick, p.indigo], index)),
    mirrored([
      casement(p, 10.5, -10, 7, pane),
      empty
        ? line('M6-13l9 6M6-7l9-6', p.oak, 2)
        : [line('M7-5.5h7', p.moss, 2.6), line('M7.5-6h7', cycle([p.rose, p.gold], index), 1.8, '0 3')],
    ]),
  ];
}

/** A `tended` one leaves the middle of its counter clear, for whoever stands behind it. */
export function stall(p: Light, index: number, open = true, tended = false): Art {
  const heap = (i: number): Art => [
    line('M-3-4h7M-1.5-7h4', cycle([p.clay, p.leaf, p.gold, p.plum], index + i), 3.8, '0 3'),
    shape('M-6.5-3h13l-2 4h-9z', p.straw),
  ];
  const cloth = cycle([p.clay, p.teal, p.gold, p.plum, p.indigo], index);
  return [
    oval(0, 0, 28, 3, p.shade),
    mirrored(line('M24 0v-42', p.teak, 2)),
    box(-24, -14, 48, 14, p.oak),
    line(repeat(5, -16, -13, 8, 0, 'v12'), p.shade),
    open
      ? row(3, -15, -15, 15, (i) => !(tended && i === 1) && heap(i))
      : shape('M-25-7v-9q25-9 50 0v9q-25-4-50 0', p.stone),
    shape('M-28-41l7-8h42l7 8z', mix(cloth, p.ink, 0.15)),
    at(0, -42, awning(p, 7, cloth)),
  ];
}

export function wheel(p: Light, radius: number): Art {
  return [
    line(`M${-radius} 0a${radius} ${radius} 0 1 0 0-.1`, p.walnut, radius / 5),
    times(4, (i) => at(0, 0, line(`M${-radius * 1.15} 0H${radius * 1.15}`, p.teak, radius / 7), 1, i * 45)),
    dot(0, 0, radius / 4, p.walnut),
  ];
}
