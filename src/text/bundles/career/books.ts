import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/books.ts';

export const { anaText, booksText, boxText, titleText, traitText } = bundle(
  indonesian,
  import.meta.glob(['../../*/career/books.ts', '!../../id/**']),
);
