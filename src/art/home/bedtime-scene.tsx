import type { VNode } from 'preact';
import { calicoCat } from '../kit/cats.tsx';
import { table } from '../kit/indoors/woodwork.tsx';
import { Glow, tableLamp } from '../kit/lights.tsx';
import { PAINT } from '../kit/palette.ts';
import { batik } from '../kit/patterns.tsx';
import { at, box, dot, heart, line, mirrored, shape } from '../kit/shapes.tsx';
import { Head } from '../people/head.tsx';
import type { Looks } from '../people/looks.ts';

/** Sitting up in bed, leaning toward the other. */
function reader(looks: Looks, side: number): VNode {
  return at(
    side * 20,
    -58,
    [box(-12, 9, 24, 24, looks.colour, 8), <Head looks={looks} mood={side > 0 ? 'glad' : 'content'} />],
    1.4,
    side * -8,
  );
}

/** Two people sharing a book by one lamp. It has no backdrop, as it is meant for a near-black page. */
export function BedtimeScene({ owner, spouse }: { readonly owner: Looks; readonly spouse: Looks }): VNode {
  return (
    <svg
      viewBox="-130 -160 260 190"
      width={260}
      height={190}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <g opacity=".5">{at(12, -65, <Glow radius={95} />)}</g>
      {at(-92, -112, [
        shape('M-20 24V-4a20 20 0 0 1 40 0v28z', '#30376a'),
        shape('M2-12a8 8 0 1 0 8 10A7 7 0 0 1 2-12', PAINT.lamplight),
        line('M-11-5h0m4 17h0m17 3h0', PAINT.lamplight, 1.8),
        line('M-20 24V-4a20 20 0 0 1 40 0v28z', PAINT.walnut, 3),
      ])}
      {shape('M-60-10v-66Q0-116 60-76v66z', PAINT.walnut)}
      {line('M-52-74Q0-107 52-74', PAINT.oak, 2, '0 6')}
      {mirrored(box(4, -62, 48, 34, PAINT.straw, 12))}
      {reader(owner, -1)}
      {reader(spouse, 1)}
      {shape('M-62-24q62-12 124 0l8 38H-70z', PAINT.indigo)}
      {line('M-60-23q60-12 120 0', PAINT.cream, 6)}
      {at(-60, -6, batik(11, 2))}
      {mirrored([
        shape('M0-34q9-7 20-4v20q-11-2-20 4z', PAINT.paper),
        shape('M0-31q10-6 22-4v20q-12-2-22 4z', PAINT.clay),
        line('M6-25l10-3', PAINT.gold, 1.4),
      ])}
      {line('M0-31v20', PAINT.brick, 1.5)}
      {dot(-22, -23, 4, owner.skin)}
      {dot(22, -23, 4, spouse.skin)}
      {at(-44, 2, calicoCat())}
      {at(90, 14, table(18, 44, [at(0, -24, <Glow radius={40} />), at(0, 0, tableLamp('#f7c455'), 1.3)]))}
      {heart(0, -112, 5, PAINT.rose)}
    </svg>
  );
}
