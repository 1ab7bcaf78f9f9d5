import { BRIGHTS, cycle, PAINT } from '../kit/palette.ts';
import { type Art, at, line, mirrored, oval, shape } from '../kit/shapes.tsx';
import { Figure } from './figure.tsx';
import type { Mood } from './head.tsx';
import { type Looks, looksFrom } from './looks.ts';

/** Open in two hands, with its cover towards us. */
export function heldBook({ skin }: Looks, index: number): Art {
  return [
    mirrored([
      line('M0-10l8-3', PAINT.paper, 2),
      shape('M0 1l9-3v-10L0-9z', cycle(BRIGHTS, index)),
      line('M3-6l4-1.5', PAINT.cream, 0.8),
      oval(9.5, -5, 2, 2.4, skin),
    ]),
    line('M0 1v-10', PAINT.shade),
  ];
}

/** Cross-legged on the origin, and about 48 high. */
export function seated(looks: Looks, mood: Mood = 'content'): Art {
  const child = looks.age === 'child';
  return [
    // An inner svg crops the standing figure at its hips.
    <svg x="-24" y="-58" width="48" height="55" viewBox={`-24 ${child ? -66 : -68} 48 55`} aria-hidden="true">
      <Figure looks={looks} mood={mood} />
    </svg>,
    at(0, 0, [mirrored(line('M0-3l11-1', looks.accent, 7)), line('M-5-1h2m6 0h2', looks.skin, 3)], child ? 0.85 : 1),
  ];
}

/** Sitting with a book. `index` picks its colour, and how much they are enjoying it. */
export function seatedReader(looks: Looks, index: number): Art {
  return [seated(looks, index % 3 ? 'content' : 'glad'), at(0, -5, heldBook(looks, index), 0.9)];
}

/** The first child of the town from this number on. */
export function childFrom(look: number): Looks {
  const looks = looksFrom(look);
  return looks.age === 'child' ? looks : childFrom(look + 1);
}
