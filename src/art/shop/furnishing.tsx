import type { PieceId } from '../../sim/career/content/furniture.ts';
import { picture, present, type Sprite } from '../kit/painted/sprite.ts';
import { type Art, at } from '../kit/shapes.tsx';
import { seatedReader } from '../people/readers.tsx';
import { Piece } from './furniture.tsx';
import { FIGURE_BOX, PLACES } from './layout.ts';
import { purrSprite } from './moments.tsx';
import type { Dress, ShopView } from './view.ts';

interface Standing {
  readonly kind: PieceId;
  readonly reader: number | undefined;
  readonly dress: Dress;
}

function drawPiece({ kind, reader, dress }: Standing): Art {
  return [<Piece kind={kind} />, reader !== undefined && at(0, -10, seatedReader(dress(reader), reader >>> 0), 0.82)];
}

/** The furniture in its places, with whoever is enjoying it. */
export function furnitureSprites({ furniture, inChair, cat }: ShopView, dress: Dress): Sprite[] {
  const pieces = PLACES.map((place, i) => {
    const kind = furniture[i];
    const reader = kind === 'chair' ? inChair : undefined;
    return kind && { id: `piece ${i}`, at: place, pictures: [picture(FIGURE_BOX, drawPiece, { kind, reader, dress })] };
  });
  const basket = PLACES[furniture.indexOf('cat')];
  return present([...pieces, basket && !!cat?.strokes && purrSprite(basket, cat.strokes)]);
}
