import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { button } from '../kit/buttons.tsx';
import { at } from '../kit/shapes.tsx';
import { type Point, Sprite } from '../kit/stage.tsx';
import { isOpen } from '../kit/tappable.ts';
import { Figure, heightOf } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { ASKING_PLACES, askerArea, DOORWAY, SHOP } from './layout.ts';
import { Question } from './marks.tsx';
import type { AskerView } from './view.ts';
import { Walker } from './walker.tsx';

interface AskersProps {
  readonly askers: readonly AskerView[];
  readonly tappable: boolean;
  readonly glideMs: number;
  dress(look: number): Looks;
}

interface AskerProps extends Pick<AskersProps, 'glideMs' | 'dress'> {
  readonly asker: AskerView;
  readonly place: Point;
  /** Otherwise they were already waiting when the picture opened. */
  readonly arriving: boolean;
}

const DOORMAT: Point = { x: DOORWAY.x + 8, y: DOORWAY.y + 14 };
/** As long as a sprite's entrance, in the stage's stylesheet. */
const ENTRANCE_MS = 500;

function Asker({ asker, place, arriving, glideMs, dress }: AskerProps): VNode {
  const inside = useSignal(!arriving || !glideMs);
  useEffect(() => {
    const entrance = setTimeout(() => {
      inside.value = true;
    }, ENTRANCE_MS);
    return () => clearTimeout(entrance);
  }, []);
  const to = inside.value ? place : DOORMAT;
  const open = isOpen(asker);

  return useMemo(() => {
    const looks = dress(asker.look);
    return (
      <>
        <Walker from={to === DOORMAT ? DOORWAY : to} to={to} glideMs={glideMs}>
          <Figure looks={looks} />
        </Walker>
        {/* A sprite of its own, so that it bobs while its owner stands still. */}
        <Sprite at={to} depth={SHOP.height + to.y} glideMs={glideMs} class={open ? 'kit-bobbing' : ''}>
          {at(0, 5 - heightOf(looks), <Question open={open} />, 0.92)}
        </Sprite>
      </>
    );
  }, [asker.look, to, open, glideMs]);
}

/** Who waits where. Each keeps their place until they leave, so that nobody moves from under a finger. */
export function placesOf(ids: readonly number[], before: ReadonlyMap<number, Point>): ReadonlyMap<number, Point> {
  const places = new Map([...before].filter(([id]) => ids.includes(id)));
  for (const id of ids) {
    const free = ASKING_PLACES.find((place) => ![...places.values()].includes(place));
    if (free && !places.has(id)) places.set(id, free);
  }
  return places;
}

/** Those who wait in the reading corner, and a button for each. */
export function Askers({ askers, tappable, ...crowd }: AskersProps): VNode {
  const ids = askers.map(({ id }) => id);
  const places = useRef<ReadonlyMap<number, Point>>(undefined);
  const arriving = places.current !== undefined;
  places.current = placesOf(ids, places.current ?? new Map());

  const waiting = askers.flatMap((asker) => {
    const place = places.current?.get(asker.id);
    if (!place) return [];
    return [
      <Asker key={asker.id} asker={asker} place={place} arriving={arriving} {...crowd} />,
      tappable && button(`ask${asker.id}`, askerArea(place), asker),
    ];
  });
  return <>{waiting}</>;
}
