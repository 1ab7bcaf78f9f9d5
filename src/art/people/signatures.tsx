import { PAINT } from '../kit/palette.ts';
import { type Art, dot, line, mirrored, oval, shape } from '../kit/shapes.tsx';
import type { Accessory, Looks, Signature } from './looks.ts';

type Draw = (looks: Looks) => Art;

const CROWN = 'M-12.5-6C-13-20 13-20 12.5-6z';

const SIGNATURES: Readonly<Partial<Record<Accessory, Draw>>> = {
  beard: ({ hairColour }) => shape('M-11.6 3Q-10 14 0 15 10 14 11.6 3 8 9 4 8 0 10.5-4 8-8 9-11.6 3', hairColour),
  earrings: () => mirrored(dot(12.2, 5.8, 1.3, PAINT.gold)),
  neckerchief: ({ accent }) => shape('M-6 10q6 3 12 0l-4 4 3 5-4-1-1-3-2 4-3-1 3-4z', accent),
  ulos: () => [line('M6.5 12.5V27', '#7c2626', 4.5), line('M5.5 12v16m2-16v16', PAINT.cream, 0.7, '1 1.6')],
  udeng: ({ accent }) => [
    shape('M-13-3l1-8q7-2 14-8l2 5 8 3 1 8Q0-8-13-3', accent),
    line('M-12-5.5Q0-8 10-11M-10-10q10 1 22 5', PAINT.gold, 0.9),
  ],
  beret: ({ accent }) => [shape('M-12-7C-22-15 6-22 13-9 2-12-4-10-12-7', accent), line('M-2-16l-1-2', accent, 1.6)],
  cap: ({ accent }) => [shape(CROWN, accent), oval(0, -6, 13, 2, PAINT.ink), dot(0, -11.5, 2, PAINT.lamplight)],
  hardHat: () => [
    shape(CROWN, PAINT.gold),
    line('M-14-6h28', PAINT.oak, 2.2),
    dot(0, -11.5, 3.4, PAINT.walnut),
    dot(0, -11.5, 2.3, PAINT.lamplight),
  ],
  sunHat: () => [shape(CROWN, PAINT.straw), oval(0, -6.5, 18, 2.6, PAINT.oak), line('M-11-9.5h22', PAINT.walnut, 2)],
} satisfies Record<Signature, Draw>;

/** Drawn over a head, from its centre. */
export function signatures(looks: Looks): Art {
  return looks.accessories.map((accessory) => SIGNATURES[accessory]?.(looks));
}
