import type { VNode } from 'preact';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, line, shape } from '../kit/shapes.tsx';
import { Head } from './head.tsx';
import { type Looks, OWNER_LOOKS } from './looks.ts';

export const ANA_LOOKS: Looks = {
  ...OWNER_LOOKS,
  age: 'elder',
  skin: '#d39868',
  hair: 'short',
  hairColour: '#d9d4cc',
  top: 'kebaya',
  colour: PAINT.teal,
  accessories: ['earrings'],
};

/** Her head and shoulders around the origin, as Bang Ucok's photograph has her: a pink quiff, and her glasses on top. */
export function anasBust(): Art {
  return [
    shape('M-14 21q0-11 14-11t14 11z', ANA_LOOKS.colour),
    line('M-4 11l4 7 4-7', PAINT.paper, 1.2),
    <Head looks={ANA_LOOKS} mood="glad" />,
    shape('M-7-10q-3-9 5-10-1 3 2 3 3-4 8-1-4 1-2 8z', '#e0569a'),
    at(0, -9.5, line('M-1.5 0a3.2 2.4 0 1 0 0 .1zh3a3.2 2.4 0 1 1 0 .1M-8 0h-3M8 0h3', PAINT.walnut, 1)),
  ];
}

export function AnasPortrait({ size }: { size: number }): VNode {
  return (
    <svg
      viewBox="-22 -23 44 44"
      width={size}
      height={size}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {anasBust()}
    </svg>
  );
}
