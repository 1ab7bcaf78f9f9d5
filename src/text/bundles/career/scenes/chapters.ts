import { bundle } from '../../../bundle.ts';
import * as indonesian from '../../../id/career/scenes/chapters.ts';

export const { chapterScripts } = bundle(
  indonesian,
  import.meta.glob(['../../../*/career/scenes/chapters.ts', '!../../../id/**']),
);
