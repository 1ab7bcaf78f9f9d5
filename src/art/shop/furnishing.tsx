import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PieceId } from '../../sim/career/content/furniture.ts';
import { at } from '../kit/shapes.tsx';
import { Prop } from '../kit/sprites.tsx';
import type { Point } from '../kit/stage.tsx';
import type { Looks } from '../people/looks.ts';
import { seatedReader } from '../people/readers.tsx';
import { Piece } from './furniture.tsx';
import { FIGURE_BOX, PLACES } from './layout.ts';
import { Purr } from './moments.tsx';
import type { ShopView } from './view.ts';

interface Props extends Pick<ShopView, 'furniture' | 'inChair' | 'cat'> {
  dress(look: number): Looks;
}

interface StandingProps extends Pick<Props, 'dress'> {
  readonly kind: PieceId;
  readonly place: Point;
  readonly reader: number | undefined;
}

function Standing({ kind, place, reader, dress }: StandingProps): VNode {
  return (
    <Prop at={place} box={FIGURE_BOX}>
      <Piece kind={kind} />
      {reader !== undefined && at(0, -10, seatedReader(dress(reader), reader >>> 0), 0.82)}
    </Prop>
  );
}

/** The furniture in its places, with whoever is enjoying it. */
export function Furnishing({ furniture, inChair, cat, dress }: Props): VNode {
  const strokes = cat?.strokes ?? 0;
  const pieces = useMemo(
    () =>
      PLACES.map((place, i) => {
        const kind = furniture[i];
        return (
          kind && <Standing kind={kind} place={place} reader={kind === 'chair' ? inChair : undefined} dress={dress} />
        );
      }),
    [furniture.join(), inChair],
  );
  const basket = PLACES[furniture.indexOf('cat')];
  return (
    <>
      {pieces}
      {basket && strokes > 0 && <Purr at={basket} strokes={strokes} />}
    </>
  );
}
