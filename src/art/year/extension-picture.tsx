import type { VNode } from 'preact';
import type { ExtensionId } from '../../sim/career/content/extensions.ts';
import { icon } from '../kit/icon.tsx';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, box } from '../kit/shapes.tsx';
import { bookcase, ladder, playhouse, roofTerrace } from '../shop/extensions.tsx';
import { Piece } from '../shop/furniture.tsx';
import { Ware } from '../shop/wares.tsx';

const PICTURES: Readonly<Record<ExtensionId, () => Art>> = {
  kidsCorner: () => [
    box(-23, -23, 46, 46, PAINT.sky, 8),
    at(-2, 19, playhouse(), 0.68),
    at(14, 21, <Ware kind="kids" />, 0.8, 8),
  ],
  loft: () => [at(-5, 22, [bookcase(), at(-26, 0, ladder())], 0.58), at(11, 22, <Piece kind="chair" />, 0.65)],
  terrace: () => [box(-23, -23, 46, 46, PAINT.indigo, 8), at(-22, 12, roofTerrace(true), 0.64)],
};

export function extensionPicture(id: ExtensionId): VNode {
  return icon(PICTURES[id]());
}
