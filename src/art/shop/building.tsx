import type { VNode } from 'preact';
import type { ExtensionId } from '../../sim/career/content/extensions.ts';
import type { WeekId } from '../../sim/career/content/weeks.ts';
import { Spines } from '../kit/books.tsx';
import { aloft } from '../kit/festive/skies.tsx';
import { TownWindow } from '../kit/indoors/town-window.tsx';
import { Glow, Lamp } from '../kit/lights.tsx';
import { mix, PAINT } from '../kit/palette.ts';
import { Vine } from '../kit/plant.tsx';
import { at, box, dot, line, mirrored, oval, shape, times } from '../kit/shapes.tsx';
import { Cloud, outdoors, type Sky, SkyWash } from '../kit/sky.tsx';
import { bookcase, ladder, roofTerrace, windowSeat } from './extensions.tsx';
import { type Frontage, shopAwning, WALLS, wall } from './frontage.tsx';
import { WALL_FOOT } from './layout.ts';
import { WEEK_CLOTH } from './week-dressing.tsx';

/** From the middle of the ridge, out to the right-hand eave. */
const ROOF = 'M0 5h122q26 30 82 46';

/** With terraces, the roof stops short and the wings are flat. */
const SHORT_ROOF = 'M0 5h112q8 10 24 15';

interface BuildingProps {
  readonly sky: Sky;
  readonly frontage: Frontage;
  readonly week: WeekId | undefined;
  readonly extensions: readonly ExtensionId[];
}

/** Old stock under the eaves, faded into the wall so that it isn't taken for something to tap. */
function lowShelves(plaster: string): VNode[] {
  const colours = [PAINT.clay, PAINT.teal, PAINT.gold, PAINT.plum, PAINT.leaf].map((paint) =>
    mix(paint, plaster, 0.45),
  );
  return [
    box(88, 70, 112, 22, mix(PAINT.teak, plaster, 0.62)),
    at(92, 92, <Spines count={7} colours={colours} />, 0.78),
    at(149, 92, <Spines count={6} colours={colours} seed={3} />, 0.78),
    line('M88 92V70h112m-56 0v22', mix(PAINT.teak, plaster, 0.3), 2.5),
  ];
}

function Loft({ sky, week, extensions, plaster }: Omit<BuildingProps, 'frontage'> & { plaster: string }): VNode {
  const [library, terrace] = [extensions.includes('loft'), extensions.includes('terrace')];
  const roof = terrace ? SHORT_ROOF : ROOF;
  const boardTop = (i: number): number => (terrace ? (i > 7 ? 48 : 14) : Math.max(8, i * 10 - 62));
  return (
    <>
      <SkyWash sky={sky} area={{ x: -200, y: 0, width: 400, height: 70 }} />
      {at(-170, 22, <Cloud sky={sky} />)}
      {mirrored([
        dot(198, 40, 16, outdoors(PAINT.moss, sky)),
        dot(178, 40, 12, outdoors(PAINT.leaf, sky)),
        shape(`${roof}${terrace ? 'h-4V46h68' : ''}V96H-1V5z`, plaster),
        line(times(12, (i) => `M${8 + i * 16} ${boardTop(i)}V92`).join(''), '#9a623a22'),
        library && at(103, 92, bookcase(), 1.05),
        terrace && at(132, 46, roofTerrace(sky.lampsOn)),
        at(0, 5, line(roof, PAINT.walnut, 4)),
        line(roof, PAINT.brick, 9),
        line(roof, PAINT.clay, 7, '3 8.5'),
      ])}
      {at(0, 85, <TownWindow sky={sky} />, 0.97)}
      {week && [-38, 0, 36].map((x, i) => at(x, 50 - (i % 2) * 5, aloft(week, sky, i), 0.6))}
      {mirrored([
        shape('M54 14h28q-3 30-1 46l3 24H70q5-14 3-24-15-16-19-46', week ? WEEK_CLOTH[week] : PAINT.clay),
        line('M63 16q3 26 13 42M73 16l5 42', PAINT.shade),
        line('M73 60h8', PAINT.gold, 2.5),
      ])}
      {library
        ? [
            mirrored(at(162, 92, bookcase(), 0.5)),
            mirrored(at(191, 92, bookcase(), 0.5)),
            at(0, 92, windowSeat()),
            at(-138, 92, ladder()),
          ]
        : mirrored(lowShelves(plaster))}
    </>
  );
}

function Floor({ boards, rug }: { boards: string; rug: string }): VNode {
  const joints = times(24, (i) => `M${((i * 149) % 390) + 5} ${WALL_FOOT + (i % 8) * 20}v20`).join('');
  return (
    <>
      {box(0, WALL_FOOT, 400, 160, boards)}
      {line(joints + times(7, (i) => `M0 ${WALL_FOOT + 20 + i * 20}h400`).join(''), '#8a522630')}
      {box(0, WALL_FOOT, 400, 6, PAINT.shade)}
      {at(132, 309, [
        oval(0, 0, 86, 38, rug),
        line('M-80 0a80 33 0 1 0 0-.1', PAINT.cream, 2, '0 5'),
        oval(0, 0, 72, 28, PAINT.cream),
        oval(0, 0, 69, 26, mix(rug, PAINT.cream, 0.3)),
        line('M-56 0a56 19 0 1 0 0-.1', PAINT.cream, 1.5, '5 5'),
        times(3, (i) => at(i * 28 - 28, 0, [shape('M-13 0L0-9 13 0 0 9z', PAINT.cream), oval(0, 0, 4, 3, PAINT.clay)])),
      ])}
      {oval(38, 218, 26, 7, PAINT.teak)}
      {line('M17 218a21 4.5 0 1 0 0-.1', PAINT.straw, 1, '2 2')}
    </>
  );
}

/** The building itself: loft, walls, floor and lamps. */
export function Building({ sky, frontage, week, extensions }: BuildingProps): VNode {
  const indoors = (colour: string): string => mix(colour, '#8a452c', sky.dark * 0.46);
  const sunlit = sky.weather !== 'rain' && sky.dark < 0.5;
  return (
    <>
      {at(
        200,
        0,
        <Loft
          sky={sky}
          week={week}
          extensions={extensions}
          plaster={indoors(mix(WALLS[frontage.walls][0], PAINT.plaster, 0.15))}
        />,
      )}
      {at(200, WALL_FOOT, wall(frontage, indoors, 200, 108, 34))}
      {line('M0 170h400M0 202h400', PAINT.teak, 3)}
      <Floor boards={indoors('#efd0a0')} rug={week ? mix(WEEK_CLOTH[week], PAINT.cream, 0.3) : '#7fa595'} />
      {sunlit && at(0, 208, shape(`M18 0h40l${250 - sky.hour * 9} 110h-90z`, '#fffbe055'))}
      {sky.lampsOn && (
        <g transform="scale(1 .5)" opacity=".6">
          {[110, 300].map((x) => at(x, 530, <Glow radius={150} />))}
        </g>
      )}
      {at(200, 101, shopAwning(frontage, indoors, 41), 1.25)}
      {box(0, 92, 400, 11, PAINT.teak)}
      {line('M0 92.5h400', PAINT.oak, 2)}
      {line('M4 98.5h400', PAINT.straw, 2, '0 8')}
      {[96, 304].map((x) => at(x, 34, <Lamp on={sky.lampsOn} cord={12} />))}
      {at(5, 94, <Vine leaves={8} />)}
      {at(395, 94, <Vine leaves={5} />)}
    </>
  );
}
