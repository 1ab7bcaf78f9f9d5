import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { PAINT } from './palette.ts';
import { type Art, at, box, dot, line, shape } from './shapes.tsx';

/** A pool of lamplight: a gradient, as filters are too slow for a phone. */
export function Glow({ radius }: { radius: number }): VNode {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop stop-color="#fff0b0" stop-opacity=".85" />
        <stop offset=".4" stop-color="#ffcf70" stop-opacity=".38" />
        <stop offset="1" stop-color="#ffb850" stop-opacity="0" />
      </radialGradient>
      {dot(0, 0, radius, `url(#${id})`)}
    </>
  );
}

/** A rattan pendant, with its bulb at the origin and `cord` of flex above its shade. */
export function Lamp({ on, cord }: { on: boolean; cord: number }): VNode {
  return (
    <>
      {on && <Glow radius={52} />}
      {line(`M0-11v${-cord}`, PAINT.walnut)}
      {dot(0, 0, 3.5, on ? '#fffbe0' : PAINT.paper)}
      {shape('M-11 0q0-11 11-12 11 1 11 12z', on ? '#f7c455' : PAINT.oak)}
      {line('M-11 0h22M0-12V0m0-12q-6 3-6 12m6-12q6 3 6 12', PAINT.teak, 0.8)}
    </>
  );
}

export function glow(x: number, y: number, radius: number): VNode {
  return at(x, y, <Glow radius={radius} />);
}

/** A miner's, hanging from the origin. */
export function oilLamp(): Art {
  return [
    glow(0, 13, 58),
    line('M0 0v6', PAINT.ink),
    box(-4.5, 8, 9, 11, PAINT.lamplight, 3),
    shape('M-6 9q6-8 12 0zM-5 18H5v3H-5z', PAINT.brick),
  ];
}

export function tableLamp(colour: string): Art {
  return [
    line('M0-2v-12M-5-1H5', PAINT.walnut, 2.4),
    shape('M-6-27H6l5 15h-22z', colour),
    line('M-10-11h21', PAINT.paper, 2, '0 4'),
  ];
}

export function flame(x: number, y: number, scale: number): VNode {
  const tongue = 'M0 0C-9-1-6-9-3-11l1 3q0-5 3-8C3-10 11-2 0 0';
  return at(x, y, [shape(tongue, '#f08a35'), at(0, 0, shape(tongue, PAINT.lamplight), 0.55)], scale);
}
