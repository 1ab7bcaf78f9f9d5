import type { VNode } from 'preact';
import { glow } from '../kit/lights.tsx';
import { at, sparkle } from '../kit/shapes.tsx';
import { Stage, WIDE } from '../kit/stage.tsx';
import { person } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { type Find, KEEPSAKES } from '../things/keepsake-picture.tsx';
import { LANDMARK_PICTURES } from '../town/villages/landmark-rooms.tsx';
import { HIDDEN_PICTURES } from './hidden-places.tsx';

interface HiddenSceneProps {
  readonly label: string;
  readonly place: Find;
  readonly owner: Looks;
}

const PICTURES = { ...HIDDEN_PICTURES, ...LANDMARK_PICTURES };

/** A place that few have seen, at the moment when its keepsake catches the owner's eye. */
export function HiddenScene({ label, place, owner }: HiddenSceneProps): VNode {
  const [draw, x, y] = PICTURES[place];
  const art = [
    draw(),
    at(x, y, [glow(0, 0, 40), at(0, 0, KEEPSAKES[place](), 0.8), sparkle(-22, -16, 5), sparkle(22, -22, 3.5)]),
    person(100, 244, owner, 1.6, 'glad'),
  ];
  return <Stage size={WIDE} label={label} art={art} />;
}
