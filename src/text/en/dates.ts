import type * as id from '../id/dates.ts';
import type { Words } from '../words.ts';

export const dateText: Words<typeof id.dateText> = {
  months: 'January February March April May June July August September October November December',
  long: (day, month, year) => `${day} ${month} ${year}`,
};
