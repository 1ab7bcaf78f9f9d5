import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { cycle, PAINT } from '../palette.ts';
import { at, box, dot, line, shape, times } from '../shapes.tsx';
import { Cloud, outdoors, type Sky, SkyWash, SunOrMoon } from '../sky.tsx';

const ARCH = 'M-72 0v-36q0-36 44-36h56q44 0 44 36V0z';
const HOUSES = [-58, -11, -43, -7, -15, -9, 0, -5, 36, -6, 52, -10];

/** Lembah Senja: a volcano, rice terraces, tiled roofs and the mosque. 144 by 72, from its bottom centre. */
export function HillTown({ sky }: { sky: Sky }): VNode {
  const far = (colour: string): string => outdoors(colour, sky);
  const pane = sky.lampsOn ? '#ffd970' : PAINT.walnut;
  const house = (i: number): VNode[] => [
    box(-5, -6, 10, 8, far(PAINT.paper)),
    shape('M-7.5-5l4-5h7l4 5z', far(cycle([PAINT.clay, PAINT.brick], i))),
    shape('M-3-3.5h2v3h-2zm4 0h2v3H1z', pane),
  ];
  return (
    <>
      <SkyWash sky={sky} area={{ x: -72, y: -72, width: 144, height: 72 }} />
      {at(0, -20, <SunOrMoon sky={sky} />)}
      {at(42, -47, <Cloud sky={sky} />, 0.8)}
      {sky.weather !== 'clear' && [at(-44, -48, <Cloud sky={sky} />), at(4, -56, <Cloud sky={sky} />, 0.9)]}
      {shape('M-72-20q32-2 54-23l4 1 5-1Q10-22 40-19l32-7V0H-72z', far('#7f9bb0'))}
      {shape('M-72-24q30-6 62 5 40 3 82-3V0H-72z', far('#8fb56a'))}
      {line('M-72-19q24-4 46 2M-72-14q34-3 60 3M30-15l42-2', far('#c3d488'))}
      {at(18, -7, [
        box(-7, -7, 14, 9, far(PAINT.paper)),
        shape('M-6-7q-2-6 6-10 8 4 6 10z', far(PAINT.teal)),
        shape('M-1.5 0v-4q1.5-2 3 0v4z', pane),
      ])}
      {times(6, (i) => at(cycle(HOUSES, i * 2), cycle(HOUSES, i * 2 + 1), house(i)))}
      {shape('M-72-7q10-3 20 3 14-2 22-1 16 0 30 3 14-5 28-2 22 2 44-4v8H-72z', far(PAINT.moss))}
      {line('M64 0q2-14-1-24m0 0q-5-3-9 2m9-2q-2-6-7-5m7 5q2-6 7-5m-7 5q5-2 8 3', far(PAINT.moss), 1.8)}
      {sky.weather === 'rain'
        ? line(times(14, (i) => `M${i * 11 - 66} ${((i * 7) % 12) - 76}l-20 76`).join(''), '#ffffff99', 0.8, '5 13')
        : !sky.lampsOn && line('M6-52q3-2 4 1 2-3 5-2m2 7q2-2 3 1 2-3 4-2', PAINT.indigo, 0.7)}
    </>
  );
}

/** An arched window onto the town. 144 by 72, from the middle of its sill. */
export function TownWindow({ sky }: { sky: Sky }): VNode {
  const id = useId();
  return (
    <>
      <clipPath id={id}>{shape(ARCH, PAINT.ink)}</clipPath>
      <g clip-path={`url(#${id})`}>
        <HillTown sky={sky} />
      </g>
      {line('M-28-72V0M28-72V0', PAINT.paper, 1.5)}
      {line(ARCH, PAINT.teak, 5)}
      {line(ARCH, PAINT.paper, 1.5)}
      {dot(0, -73, 3, PAINT.gold)}
      {box(-78, 0, 156, 4, PAINT.oak, 2)}
    </>
  );
}
