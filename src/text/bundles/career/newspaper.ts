import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/newspaper.ts';

export const { bulkText, dealText, headlineText, paperText, weekText, yearGoalText } = bundle(
  indonesian,
  import.meta.glob(['../../*/career/newspaper.ts', '!../../id/**']),
);
