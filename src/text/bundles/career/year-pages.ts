import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/year-pages.ts';

export const {
  audienceText,
  calendarText,
  gardenText,
  gardensText,
  guestText,
  lookBackText,
  readingText,
  yearEndText,
} = bundle(indonesian, import.meta.glob(['../../*/career/year-pages.ts', '!../../id/**']));
