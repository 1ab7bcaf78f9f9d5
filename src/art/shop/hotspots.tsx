import type { ComponentChildren, VNode } from 'preact';
import { button } from '../kit/buttons.tsx';
import { type Area, Note, type Point } from '../kit/stage.tsx';
import {
  ASKING_PLACES,
  DOORWAY,
  PLACES,
  placeArea,
  queueArea,
  queueAt,
  SIGN_AREA,
  shelfArea,
  shelfAt,
  TABLE_AREA,
} from './layout.ts';
import type { ShopView } from './view.ts';

function overlaps(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The scene's buttons, in reading order. The askers bring their own. */
export function Hotspots({ view }: { view: ShopView }): VNode {
  const { places } = view;
  if (places) {
    return (
      <>{PLACES.map((at, i) => places[i] && button(`place${i}`, placeArea(at), places[i], { class: 'shop-place' }))}</>
    );
  }

  // Keyed by place, so that focus stays at the head of the queue while it moves up.
  const queue: ComponentChildren[] = [];
  for (const { spot, serve } of view.customers) {
    if (spot.at !== 'queue' || !serve) continue;
    queue[spot.place] = button(`queue${spot.place}`, queueArea(spot.place), serve, { repeats: 'taps' });
  }
  // A customer who stands in front of the cat comes first.
  const basket = PLACES[view.furniture.indexOf('cat')];
  const inReach = basket && !queue.some((_, place) => overlaps(queueArea(place), placeArea(basket)));
  return (
    <>
      {button('sign', SIGN_AREA, view.sign)}
      {view.shelves.map((shelf) => button(shelf.kind, shelfArea(shelf.kind), shelf))}
      {queue}
      {view.table && button('table', TABLE_AREA, view.table)}
      {inReach && view.cat && button('cat', placeArea(basket), view.cat, { repeats: 'taps' })}
    </>
  );
}

function subjectOf({ hint, shelves }: ShopView): Point {
  if (hint?.about === 'sign') return { x: DOORWAY.x, y: 112 };
  if (hint?.about === 'stock') return { x: shelfAt('business').x, y: 210 };
  if (hint?.about === 'queue') return { x: queueAt(0).x, y: 286 };
  if (hint?.about === 'asker') return { x: ASKING_PLACES[0]?.x ?? 0, y: 358 };
  // The shelf most worth a tap: the emptiest of those with boxes.
  const [shelf] = shelves.filter(({ boxed }) => boxed > 0).sort((a, b) => a.items - b.items);
  return { x: shelfAt(shelf?.kind ?? 'business').x, y: 108 };
}

export function Hint({ view }: { view: ShopView }): VNode | null {
  if (!view.hint) return null;
  return (
    <Note key={view.hint.about} at={subjectOf(view)} side={view.hint.about === 'stock' ? 'below' : 'above'}>
      {view.hint.content}
    </Note>
  );
}
