import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/underground.ts';

export const { undergroundText } = bundle(
  indonesian,
  import.meta.glob(['../../*/career/underground.ts', '!../../id/**']),
);
