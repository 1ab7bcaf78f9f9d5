import type * as id from '../../id/career/gains.ts';
import type { Words } from '../../words.ts';

export const gainText: Words<typeof id.gainText> = {
  copies: (count, shelf) => `${count} in ${shelf} stock`,
  title: (name) => `new title: ${name}`,
  loyalReaders: (count) => `${count} loyal ${/^.1$/.test(count) ? 'reader' : 'readers'}`,
  energy: (count) => `energy ${count}`,
  mood: (count) => `mood ${count}`,
  moodFull: 'your mood can’t get any better',
  hearts: (count, whom) => `${count} ${/^.1$/.test(count) ? 'heart' : 'hearts'} from ${whom}`,
  heartsKept: (count, whom) =>
    `${count === 1 ? 'a heart' : `${count} hearts`} from ${whom}, kept until you find the book they ask for`,
  residents: (count) => `${count} residents`,
};
