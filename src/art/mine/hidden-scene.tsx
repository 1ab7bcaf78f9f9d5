import type { VNode } from 'preact';
import { buttons, type Target } from '../kit/buttons.tsx';
import { glow } from '../kit/lights.tsx';
import { at, sparkle } from '../kit/shapes.tsx';
import type { Area } from '../kit/stage.tsx';
import { Stage, WIDE } from '../kit/stage.tsx';
import { badges } from '../kit/tap-signs.tsx';
import type { Tappable } from '../kit/tappable.ts';
import { person } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { type Find, KEEPSAKES } from '../things/keepsake-picture.tsx';
import { LANDMARK_PICTURES } from '../town/villages/landmark-rooms.tsx';
import { HIDDEN_PICTURES, SIGHTS } from './hidden-places.tsx';

interface HiddenSceneProps {
  readonly label: string;
  readonly place: Find;
  readonly owner: Looks;
  /** The things to examine, in a place that has them. */
  readonly sights?: readonly Tappable[];
}

const PICTURES = { ...HIDDEN_PICTURES, ...LANDMARK_PICTURES };
const AREAS: { readonly [Place in Find]?: readonly Area[] } = SIGHTS;

/** A place that few have seen, at the moment when its keepsake catches the owner's eye. */
export function HiddenScene({ label, place, owner, sights = [] }: HiddenSceneProps): VNode {
  const [draw, x, y] = PICTURES[place];
  const targets = (AREAS[place] ?? []).map((where, index): Target => [where, sights[index]]);
  const art = [
    draw(),
    at(x, y, [glow(0, 0, 40), at(0, 0, KEEPSAKES[place](), 0.8), sparkle(-22, -16, 5), sparkle(22, -22, 3.5)]),
    person(100, 244, owner, 1.6, 'glad'),
    badges(targets),
  ];
  return (
    <Stage size={WIDE} label={label} art={art}>
      {buttons(targets)}
    </Stage>
  );
}
