import type { VNode } from 'preact';
import { picture, present, type Sprite } from '../kit/painted/sprite.ts';
import { at } from '../kit/shapes.tsx';
import { childFrom, seatedReader } from '../people/readers.tsx';
import { FIGURE_BOX, SEATS } from './layout.ts';
import type { Dress, Dressed, LingererView } from './view.ts';

/** Whoever comes to the children's corner is drawn as a child. */
function drawReader({ place, look, dress }: LingererView & Dressed): VNode {
  const own = dress(look);
  const looks = place === 'kidsCorner' && own.age !== 'child' ? childFrom(look) : own;
  return at(0, 0, seatedReader(looks, look >>> 0), SEATS[place].scale);
}

/** Those who sit reading in the extensions. */
export function lingererSprites(lingering: readonly LingererView[], dress: Dress): Sprite[] {
  const readers = lingering.map(({ place, look }, i) => {
    const seat = SEATS[place].seats[lingering.slice(0, i).filter((other) => other.place === place).length];
    const pictures = [picture(FIGURE_BOX, drawReader, { place, look, dress })];
    // Behind everyone who stands: an asker may be waiting in front of the children.
    return seat && { id: `lingerer ${i}`, at: seat, depth: 1, pictures };
  });
  return present(readers);
}
