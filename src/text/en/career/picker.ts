import type * as id from '../../id/career/picker.ts';
import { plural } from '../../plural.ts';
import type { Words } from '../../words.ts';

export const pickerText: Words<typeof id.pickerText> = {
  search: 'Search by title, author or blurb',
  placeholder: 'Title, author, blurb…',
  covers: 'Covers',
  filters: 'Filters',
  traits: 'Traits',
  unsigned: 'No reader yet',
  count: (found, all) => `${found === all ? '' : `${found} of `}${plural(all, 'title')}`,
  none: 'Nothing like that on your shelves.',
  tryAWord: 'Try a single word, or look through the covers. People do misremember.',
  onlyLearnt: 'Filtering by trait finds only the books whose traits you have learnt.',
  showAll: 'Show them all',
  look: (name) => `Look at ${name}`,
  choose: 'Choose',
  chosen: 'Chosen',
  back: 'Back',
  close: 'Close',
  onTable: 'On the table',

  page: {
    unlearnt: 'Its traits and its opening lines show once you have read it, or once it has met its reader.',
    opening: 'How it begins',
    read: (energy) => `Read it at home (${energy} energy)`,
    mend: (cost) => `Mend it at your table (${cost})`,
    anasPage: 'Ana’s page',
    swap: 'Put it on the table, in place of:',
    swapFor: (name) => `Replace ${name}`,
    swapped: (name, other) => `${name} takes the place of ${other}.`,
    favoured: 'In favour',
    isOnTable: 'It is on the table of picks.',
  },

  card: {
    title: 'Reader’s card',
    blank: 'Still waiting for its first name.',
    faded: 'The ink has faded',
    stamp: 'Senja',
  },
};
