import type { VNode } from 'preact';
import type { WeekId } from '../../sim/career/content/weeks.ts';
import { DISPLAYS, puddle } from '../kit/festive/displays.tsx';
import { ORNAMENTS, RED } from '../kit/festive/ornaments.tsx';
import { garland } from '../kit/garlands.tsx';
import { PAINT } from '../kit/palette.ts';
import { at, oval } from '../kit/shapes.tsx';
import type { Sky } from '../kit/sky.tsx';
import { SHOP } from './layout.ts';

/** The curtains and the rug are changed each week. */
export const WEEK_CLOTH: Readonly<Record<WeekId, string>> = {
  school: PAINT.indigo,
  independence: RED,
  holidays: '#e8863a',
  language: PAINT.plum,
  rains: '#5b8fb0',
  yearEnd: PAINT.brick,
  ramadan: PAINT.teal,
  lebaran: PAINT.gold,
};

interface DressingProps {
  readonly week: WeekId;
  readonly sky: Sky;
  readonly corner: boolean;
}

/** The week's ornaments, under the ridge and over the reading corner, and its display behind the counter. */
export function WeekDressing({ week, sky, corner }: DressingProps): VNode {
  const hung = (i: number): VNode => at(0, 0, ORNAMENTS[week](i, sky.lampsOn), 0.95);
  return (
    <>
      {[108, 200].map((x) => at(x, 12, garland(92, 5, 4, hung)))}
      {corner && at(136, SHOP.height + 5, garland(160, 4, 7, hung))}
      {oval(346, 260, 50, 5, PAINT.shade)}
      {at(346, 259, DISPLAYS[week]())}
      {week === 'rains' && [puddle(62, 236), puddle(320, 347)]}
    </>
  );
}
