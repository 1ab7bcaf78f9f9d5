import { bundle } from '../bundle.ts';
import * as indonesian from '../id/front.ts';

export const { shellText, bookText, eventText, tenDayText } = bundle(
  indonesian,
  import.meta.glob(['../*/front.ts', '!../id/**']),
);
