import { bundle } from '../bundle.ts';
import * as id from '../id/front.ts';

// Named one by one, because passing the module itself would add the bundler's runtime to the first load.
const indonesian = {
  shellText: id.shellText,
  bookText: id.bookText,
  eventText: id.eventText,
  tenDayText: id.tenDayText,
};

export const { shellText, bookText, eventText, tenDayText } = bundle(
  indonesian,
  import.meta.glob(['../*/front.ts', '!../id/**']),
);
