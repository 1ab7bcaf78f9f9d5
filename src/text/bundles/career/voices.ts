import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/voices.ts';

export const { homeSceneText, voiceText } = bundle(
  indonesian,
  import.meta.glob(['../../*/career/voices.ts', '!../../id/**']),
);
