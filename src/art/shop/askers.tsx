import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { button } from '../kit/buttons.tsx';
import { at } from '../kit/shapes.tsx';
import { Bitmap } from '../kit/sprites.tsx';
import type { Area, Point } from '../kit/stage.tsx';
import { isOpen } from '../kit/tappable.ts';
import { Figure, heightOf } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { ASKING_PLACES, askerArea, DOORWAY, FIGURE_BOX } from './layout.ts';
import { Question } from './marks.tsx';
import { placesOf } from './places.ts';
import type { AskerView } from './view.ts';
import { Walker } from './walker.tsx';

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

interface AskersProps {
  readonly askers: readonly AskerView[];
  readonly tappable: boolean;
  readonly glideMs: number;
  dress(look: number): Looks;
}

function Asker({ asker, place, goneSince, glideMs, dress }: Visitor & Pick<AskersProps, 'glideMs' | 'dress'>): VNode {
  const gone = goneSince !== undefined;
  const asks = !gone && !asker.answered;
  const open = isOpen(asker);
  return useMemo(() => {
    const looks = dress(asker.look);
    const question = at(0, 5 - heightOf(looks), <Question open={open} />, 0.92);
    return (
      <Walker from={DOORWAY} to={place} glideMs={gone ? WALK_OUT_MS : glideMs} gone={gone} foremost>
        <Bitmap box={FIGURE_BOX} art={<Figure looks={looks} />} />
        {asks && <Bitmap box={QUESTION_BOX} art={question} class={open ? 'kit-bobbing' : ''} />}
      </Walker>
    );
  }, [asker.look, place, asks, open, glideMs]);
}

/** Those who wait in the reading corner, and a button for each. */
export function Askers({ askers, tappable, ...props }: AskersProps): VNode {
  const visitors = useRef<readonly Visitor[]>([]);
  visitors.current = visitorsAfter(visitors.current, askers, performance.now());
  const drawn = visitors.current.flatMap((visitor) => {
    const { asker, place, goneSince } = visitor;
    const waits = goneSince === undefined && !asker.answered;
    return [
      <Asker key={asker.id} {...visitor} {...props} />,
      ...(tappable && waits ? [button(`ask${asker.id}`, askerArea(place), asker)] : []),
    ];
  });
  return <>{drawn}</>;
}
