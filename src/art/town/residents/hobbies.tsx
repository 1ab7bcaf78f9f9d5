import type { Hobby } from '../../../sim/career/content/residents.ts';
import { BookPile } from '../../kit/books.tsx';
import { mug, sunset } from '../../kit/indoors/household.tsx';
import { framed } from '../../kit/indoors/woodwork.tsx';
import { PAINT } from '../../kit/palette.ts';
import { at, heart } from '../../kit/shapes.tsx';
import { DECOR_ART } from '../../things/decor.tsx';
import type { Furnishing } from './furnishing.ts';
import { PASTIMES } from './pastimes.tsx';
import { TRADES } from './trades.tsx';

const PLAIN: Furnishing = {
  colour: PAINT.teal,
  hung: () => [at(-14, -2, sunset(), 1.3), at(30, 6, framed(14, 18, PAINT.paper, heart(0, 0, 5)))],
  standing: () => [at(-24, -10, DECOR_ART.bookcase(), 1.8), at(30, 12, DECOR_ART.rocker(), 1.6)],
  token: () => [at(-8, 0, <BookPile count={4} />, 1.2), at(16, 0, mug(), 1.3)],
};

export function furnishingOf(hobby: Hobby): Furnishing {
  return TRADES[hobby] ?? PASTIMES[hobby] ?? PLAIN;
}
