import type { VNode } from 'preact';
import { mix, PAINT } from '../kit/palette.ts';
import { at, dot, line, mirrored, oval, shape, times } from '../kit/shapes.tsx';
import type { Accessory, Hair, Looks } from './looks.ts';
import { signatures } from './signatures.tsx';

export type Mood = 'content' | 'glad' | 'worried' | 'cross';

const SWEPT = 'M-12.5 1C-16-18 16-18 12.5 1Q10-4 5-7-2-3-10-4z';
const CURTAINS = 'M-12.5 2C-16-18 16-18 12.5 2Q9-5 0-7.5-9-5-12.5 2';
const FRINGE = 'M-12.5 1C-16-18 16-18 12.5 1L10-4.5Q0-6.5-10-4.5z';

/** What lies over the face, and what lies behind it. */
const HAIR: Readonly<Record<Hair, readonly [front: string, back?: string]>> = {
  short: ['M-12 0C-16-18 16-18 12 0L9-6Q0-4.5-9-6z'],
  parted: [`${SWEPT}M-2-12q2-5 8-4-3 1-2 4z`],
  curly: ['M-12 0a4 4 0 0 1-1-8 5 5 0 0 1 7-5 6 5 0 0 1 12 0 5 5 0 0 1 7 5 4 4 0 0 1-1 8L9-6Q6-4 3-7 0-4-3-7-6-4-9-6z'],
  bob: [FRINGE, 'M-13-4q-4 14 3 15h20q7-1 3-15z'],
  long: [SWEPT, 'M-13-4q-4 18 0 22l8-2V8H5v8l8 2q4-4 0-22z'],
  bun: [CURTAINS, 'M-4-11a5.5 5.5 0 1 1 8 0z'],
  pigtails: [FRINGE, 'M-10-6q-12-1-8 13 7-2 8-13M10-6q12-1 8 13-7-2-8-13'],
  shaved: [''],
  mohawk: ['M-3-6l-2-10 3 2 2-6 2 6 3-2-2 10q-3 2-6 0'],
  dreads: [CURTAINS],
};

const MOUTHS: Readonly<Record<Mood, string>> = {
  content: 'M-2.4 5.4Q0 7.8 2.4 5.4',
  glad: 'M-2.6 5.2h5.2a2.6 2.8 0 0 1-5.2 0',
  worried: 'M-1.8 6.6h3.6',
  cross: 'M-2.2 7.2Q0 5.2 2.2 7.2',
};

const BROWS: Readonly<Record<Mood, string>> = {
  content: 'M3.3-2.4q1.4-.9 2.8 0',
  glad: 'M3.3-2.6q1.4-.9 2.8 0',
  worried: 'M3.2-3l3 1',
  cross: 'M3-1.6l3.2-1.3',
};

/** A head about 26 across, centred on the origin. */
export function Head({ looks, mood = 'content' }: { looks: Looks; mood?: Mood }): VNode {
  const { skin, hairColour } = looks;
  const wears = (accessory: Accessory): boolean => looks.accessories.includes(accessory);
  const [front, back] = HAIR[looks.hair];
  const crease = mix(skin, PAINT.brick, 0.4);
  const scarf = looks.top === 'uniform' ? PAINT.paper : looks.accent;
  const locks = [line('M7-11q10 3 8 21', '#e9719f', 3.4), line('M4-11q10 3 7.5 24', '#5cab62', 3)];
  return (
    <>
      {wears('hijab') ? (
        <>
          {shape('M-14 0C-15-19 15-19 14 0q0 7-4 11l2 4Q6 21 0 22-6 21-12 15l2-4q-4-4-4-11', scarf)}
          {line('M-9 11q8 6 17 1M-6 17q5 2 10 0', PAINT.shade, 0.8)}
          {oval(0, 0.6, 11.1, 10.9, mix(scarf, PAINT.paper, 0.65))}
          {shape('M-10.4 1Q-9-6 0-7.5 9-6 10.4 1 10 10.5 0 10.8-10 10.5-10.4 1', skin)}
          {dot(7, 13.5, 1.2, PAINT.lamplight)}
        </>
      ) : (
        <>
          {back && shape(back, hairColour)}
          {mirrored([dot(11.8, 2.2, 2.4, skin), wears('gauges') && dot(12.6, 4.4, 1.7, PAINT.ink)])}
          {oval(0, 0, 12, 11.3, skin)}
          {shape(front, hairColour)}
          {looks.hair === 'dreads' && mirrored(locks)}
        </>
      )}
      {mirrored([
        oval(7.2, 5, 2.3, 1.5, '#e2604a55'),
        line(BROWS[mood], PAINT.walnut, 0.7),
        mood === 'glad'
          ? line('M3 1.8q1.6-2.4 3.2 0', PAINT.ink, 1.1)
          : [oval(4.6, 1.2, 1.35, 1.7, PAINT.ink), dot(4.6, 0.5, 0.45, PAINT.paper)],
        looks.age === 'elder' && line('M8.2 1.5l1.2.5', crease, 0.5),
        wears('glasses') && line('M0 .8h1a3.6 3.5 0 1 1 0 .4M8.3.6l2.5-.6', PAINT.walnut, 0.7),
      ])}
      {line('M-.8 3.3q.8.7 1.6 0', crease, 0.7)}
      {mood === 'glad' ? shape(MOUTHS.glad, '#8c3324') : line(MOUTHS[mood], '#6e2a1e', 0.9)}
      {signatures(looks)}
      {wears('moustache') && mirrored(shape('M0 4q3-.8 4.6 2Q2 6.2 0 5.2', hairColour))}
      {wears('noseRing') && line('M1.2 3.3a1 1 0 1 1-.8 1', PAINT.gold, 0.6)}
      {wears('peci') && [
        shape('M-12-5.5l1.5-10Q0-17.5 10.5-15.5L12-5.5Q0-8-12-5.5', '#262029'),
        line('M-10.5-8Q0-10 10.5-8', PAINT.gold, 0.5),
      ]}
      {wears('flower') &&
        at(9.5, -7, [times(5, (i) => at(0, 0, oval(0, -2, 1.3, 2, PAINT.paper), 1, i * 72)), dot(0, 0, 1, PAINT.gold)])}
    </>
  );
}
