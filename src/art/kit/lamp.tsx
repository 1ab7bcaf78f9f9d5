import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { PAINT } from './palette.ts';
import { dot, line, shape } from './shapes.tsx';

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
