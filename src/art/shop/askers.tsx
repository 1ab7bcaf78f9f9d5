import type { VNode } from 'preact';
import { button } from '../kit/buttons.tsx';
import { picture, present, type Sprite } from '../kit/painted/sprite.ts';
import { at } from '../kit/shapes.tsx';
import type { Area, Point } from '../kit/stage.tsx';
import { isOpen } from '../kit/tappable.ts';
import { Figure, heightOf } from '../people/figure.tsx';
import { ASKING_PLACES, askerArea, DOORWAY, FIGURE_BOX, SHOP } from './layout.ts';
import { Question } from './marks.tsx';
import { placesOf } from './places.ts';
import type { AskerView, Dress, Dressed } from './view.ts';

/** Someone in the reading corner, or on their way out of it. */
export interface Visitor {
  readonly asker: AskerView;
  readonly place: Point;
  readonly goneSince?: number;
}

/** It is a long way to the door, and they take it whether or not the clock runs. */
export const WALK_OUT_MS = 1600;

const QUESTION_BOX: Area = { x: -10, y: -90, width: 42, height: 50 };

export function visitorsAfter(before: readonly Visitor[], askers: readonly AskerView[], now: number): Visitor[] {
  const standing = before.filter(({ goneSince }) => goneSince === undefined);
  const ids = askers.map(({ id }) => id);
  const places = placesOf(ids, new Map(standing.map(({ asker, place }) => [asker.id, place])), ASKING_PLACES);
  const waiting = askers.flatMap((asker) => {
    const place = places.get(asker.id);
    return place ? [{ asker, place }] : [];
  });
  const leaving = before
    .map(({ asker, goneSince = now }) => ({ asker, place: DOORWAY, goneSince }))
    .filter(({ asker, goneSince }) => !places.has(asker.id) && now - goneSince < WALK_OUT_MS);
  return [...waiting, ...leaving].sort((a, b) => a.asker.id - b.asker.id);
}

const drawAsker = ({ look, dress }: Dressed): VNode => <Figure looks={dress(look)} />;

function drawQuestion({ look, dress, open }: Dressed & { readonly open: boolean }): VNode {
  return at(0, 5 - heightOf(dress(look)), <Question open={open} />, 0.92);
}

const waits = ({ asker, goneSince }: Visitor): boolean => goneSince === undefined && !asker.answered;

export function askerSprite(visitor: Visitor, glideMs: number, dress: Dress): Sprite {
  const { asker, place, goneSince } = visitor;
  const [gone, open, look] = [goneSince !== undefined, isOpen(asker), asker.look];
  return {
    id: `asker ${asker.id}`,
    from: DOORWAY,
    at: place,
    depth: SHOP.height + place.y,
    glideMs: gone ? WALK_OUT_MS : glideMs,
    gone,
    pictures: present([
      picture(FIGURE_BOX, drawAsker, { look, dress }, 'waddle'),
      waits(visitor) && picture(QUESTION_BOX, drawQuestion, { look, dress, open }, open ? 'bob' : undefined),
    ]),
  };
}

/** One for each who waits in the reading corner. */
export function askerButtons(visitors: readonly Visitor[]): VNode[] {
  return visitors.filter(waits).map(({ asker, place }) => button(`ask${asker.id}`, askerArea(place), asker));
}
