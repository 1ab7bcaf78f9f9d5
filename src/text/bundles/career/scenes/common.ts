import { bundle } from '../../../bundle.ts';
import * as indonesian from '../../../id/career/scenes/common.ts';

export const { sceneHeadings, storyText } = bundle(
  indonesian,
  import.meta.glob(['../../../*/career/scenes/common.ts', '!../../../id/**']),
);
