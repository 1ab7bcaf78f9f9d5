import { bundle } from '../../../bundle.ts';
import * as indonesian from '../../../id/career/scenes/ending.ts';

export const { endingScripts } = bundle(
  indonesian,
  import.meta.glob(['../../../*/career/scenes/ending.ts', '!../../../id/**']),
);
