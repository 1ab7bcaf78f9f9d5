import type { VNode } from 'preact';
import { cycle, PAINT } from '../kit/palette.ts';
import { at, box, line, mirrored, oval, shape, star, times } from '../kit/shapes.tsx';
import { Ware } from './wares.tsx';

const FESTIVE = [PAINT.clay, PAINT.gold, PAINT.teal, PAINT.rose, PAINT.paper];

/** Each campaign keeps what the smaller ones put up: posters, then banners, then bunting and balloons. */
export function Marketing({ tier }: { tier: number }): VNode {
  const poster = [box(-10, 0, 20, 26, PAINT.paper, 1), star(0, 12, 10), at(0, 19, <Ware kind="novel" />, 0.65)];
  const banner = [
    shape('M66 90h128v12l-6 2H72l-6-2z', PAINT.brick),
    times(8, (i) => star(77 + i * 15, 97, 4.5, i % 2 ? PAINT.paper : PAINT.gold)),
  ];
  const bunting = [
    line('M0 12q60 22 120 0', PAINT.walnut, 0.7),
    times(9, (i) => {
      const along = (i + 0.5) / 9;
      const flag = shape('M-5 0H5L0 10z', cycle(FESTIVE, i));
      return at(along * 120, 12 + 44 * along * (1 - along), flag, 1, 20 - along * 40);
    }),
    times(3, (i) =>
      at(
        186,
        91,
        [line('M0 0v-22', PAINT.walnut, 0.5), oval(0, -26 - (i % 2) * 7, 6, 7.5, cycle(FESTIVE, i))],
        1,
        i * 15 - 15,
      ),
    ),
  ];
  return at(200, 0, mirrored([tier > 0 && at(121, 38, poster, 1, 5), tier > 1 && banner, tier > 2 && bunting]));
}
