import { bundle } from '../../../bundle.ts';
import * as indonesian from '../../../id/career/scenes/festivals.ts';

export const { festivalScripts } = bundle(
  indonesian,
  import.meta.glob(['../../../*/career/scenes/festivals.ts', '!../../../id/**']),
);
