import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../kit/shapes.tsx';
import { Prop } from '../kit/sprites.tsx';
import type { Looks } from '../people/looks.ts';
import { childFrom, seatedReader } from '../people/readers.tsx';
import { FIGURE_BOX, SEATS } from './layout.ts';
import type { LingererView } from './view.ts';

interface LingerersProps {
  readonly lingering: readonly LingererView[];
  dress(look: number): Looks;
}

/** Those who sit reading in the extensions. Whoever comes to the children's corner is drawn as a child. */
export function Lingerers({ lingering, dress }: LingerersProps): VNode {
  return useMemo(() => {
    const readers = lingering.map(({ place, look }, i) => {
      const { scale, seats } = SEATS[place];
      const seat = seats[lingering.slice(0, i).filter((other) => other.place === place).length];
      const own = dress(look);
      const looks = place === 'kidsCorner' && own.age !== 'child' ? childFrom(look) : own;
      // Behind everyone who stands: an asker may be waiting in front of the children.
      return (
        seat && (
          <Prop at={seat} depth={1} box={FIGURE_BOX}>
            {at(0, 0, seatedReader(looks, look >>> 0), scale)}
          </Prop>
        )
      );
    });
    return <>{readers}</>;
  }, [JSON.stringify(lingering)]);
}
