import type { VNode } from 'preact';
import { PAINT } from '../kit/palette.ts';
import { at, box, dot, line, mirrored, oval, shape, times } from '../kit/shapes.tsx';
import { Head, type Mood } from './head.tsx';
import type { Cloth, Looks, Top } from './looks.ts';

const TORSO = 'M-5-33q-4 1-4.5 6l-.5 13q10 2 20 0l-.5-13Q9-32 5-33z';

const CLOTHS: Readonly<Record<Cloth, () => VNode | null>> = {
  plain: () => null,
  // Kawung: four petals round a point.
  batik: () => {
    const petals = 'm-2-2l1 1m2 2l1 1m0-4l-1 1m-2 2l-1 1';
    return line(times(6, (i) => `M${(i % 3) * 6 - 6} ${i < 3 ? -25 : -18}${petals}`).join(''), PAINT.cream, 1.2);
  },
  stripes: () => line('M-8-27H8M-8.5-22h17M-9-17H9', '#fffaf0aa', 1.5),
  dots: () => line('M-6-27H7M-8-22H9M-6-17H7', PAINT.paper, 1.6, '0 4'),
};

const COLLAR = 'M0-29.5l-3 2-2.5-5 2-1zl3 2 2.5-5-2-1z';

const TRIMS: Readonly<Record<Top, (looks: Looks) => VNode | VNode[]>> = {
  shirt: () => [shape(COLLAR, PAINT.paper), line('M0-28v14', PAINT.shade, 0.8)],
  tee: () => line('M-4-32q4 6 8 0', PAINT.cream, 1.4),
  dress: () => [line('M-9-15q9 2 18 0', PAINT.shade, 2), line('M-6.5-30.5q6.5 6 13 0', PAINT.paper, 3.2, '0 2.9')],
  kebaya: () => [line('M-4-32l4 8 4-8M0-24v10', PAINT.paper, 1.2), dot(0, -24, 1.5, PAINT.gold)],
  uniform: ({ accent }) => [shape(COLLAR, PAINT.shade), shape('M0-30l2.2 8L0-19l-2.2-3z', accent)],
};

interface FigureProps {
  readonly looks: Looks;
  readonly mood?: Mood;
}

/** How far a figure reaches above its feet. */
export function heightOf(looks: Looks): number {
  return looks.age === 'child' ? 51 : 58;
}

/** A person standing on the origin. */
export function Figure({ looks, mood }: FigureProps): VNode {
  const { skin, colour, accent, top, accessories } = looks;
  const child = looks.age === 'child';
  const covered = accessories.includes('hijab');
  const skirted = top === 'dress' || top === 'kebaya' || covered;
  const body = [
    mirrored([
      box(1, -16, 7, 14, child && !covered ? skin : accent, 2),
      child && box(0.5, -16, 8.5, 8, accent, 1),
      oval(5, -1.6, 4.4, 2.2, PAINT.ink),
      line('M8-29q4.5 4 4.5 12', skin, 4.2),
      line(covered || top === 'kebaya' ? 'M8-29q4 4 4.4 9' : 'M8-29l2.8 4', colour, 5.2),
    ]),
    skirted && shape('M-10-16h20l1.5 12Q0-1-11.5-4z', top === 'dress' ? colour : accent),
    skirted && line(top === 'kebaya' ? 'M-8-6l4-6m1 7l4-7m1 7l4-7' : 'M-9-6q9 2 18 0', PAINT.cream, 1, '1 2'),
    shape(TORSO, colour),
    CLOTHS[looks.cloth](),
    oval(0, -33, 3.5, 3.5, skin),
    TRIMS[top](looks),
    accessories.includes('apron') && [
      shape('M-5.5-27h11l1 6L9-19v11q-9 2-18 0v-11l2.5-2z', PAINT.moss),
      line('M-5-27v-5M5-27v-5M-3.5-22h7v3q-3.5 3-7 0z', PAINT.cream, 1),
    ],
  ];
  return (
    <>
      {oval(0, 0, 13, 3, PAINT.shade)}
      {at(0, 0, body, child ? 0.82 : 1)}
      {at(0, child ? -37 : -43, <Head looks={looks} mood={mood} />, child ? 0.95 : 1)}
    </>
  );
}

/** Head and shoulders, as a square as wide as `size` pixels. It is decoration: name the person beside it. */
export function Portrait({ looks, mood, size = 96 }: FigureProps & { readonly size?: number }): VNode {
  const viewBox = `-22 ${-heightOf(looks) - 5} 44 44`;
  return (
    <svg viewBox={viewBox} width={size} height={size} stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <Figure looks={looks} mood={mood} />
    </svg>
  );
}

export function person(x: number, y: number, looks: Looks, scale: number, mood: Mood = 'content'): VNode {
  return at(x, y, <Figure looks={looks} mood={mood} />, scale);
}
