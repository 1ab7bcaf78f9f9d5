import { calicoCat } from '../kit/cats.tsx';
import type { Light } from '../kit/outdoors/daylight.ts';
import { distance, palm } from '../kit/outdoors/nature.tsx';
import { type Art, at, box, mirrored } from '../kit/shapes.tsx';
import type { Size } from '../kit/stage.tsx';
import { person } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { facade } from './facade.tsx';

export const PORTRAIT: Size = { width: 400, height: 220 };

/** Between two palms, with its owner in the doorway. It stands on the origin. */
export function shopWithOwner(p: Light, owner: Looks): Art {
  return [
    mirrored(at(160, 0, palm(p), 2.3)),
    facade(p, person(0, 0, owner, 1.15, 'glad')),
    at(44, 6, calicoCat(), 0.9),
  ];
}

export function shopPortrait(p: Light, owner: Looks): Art {
  return [
    distance(p, 50, 130),
    box(0, 170, 400, 30, p.leaf),
    box(0, 196, 400, 24, p.road),
    at(200, 205, shopWithOwner(p, owner), 1.14),
  ];
}
