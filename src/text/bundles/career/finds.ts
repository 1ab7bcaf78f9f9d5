import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/finds.ts';

export const { anaText, boxText, traitText } = bundle(
  indonesian,
  import.meta.glob(['../../*/career/finds.ts', '!../../id/**']),
);
