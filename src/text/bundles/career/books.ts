import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/books.ts';

export const { booksText, titleText } = bundle(
  indonesian,
  import.meta.glob(['../../*/career/books.ts', '!../../id/**']),
);
