import type * as id from '../../id/career/bookshop.ts';
import { rupiah } from '../../numbers.ts';
import type { Words } from '../../words.ts';

export const booksText: Words<typeof id.booksText> = {
  table: 'Table of picks',
  by: (author) => `by ${author}`,
  traits: 'Traits',
  signed: 'It has a reader.',
  soldFromTable: (name) => `Sold: ${name}`,

  advice: {
    title: 'Any suggestions?',
    asker: (name) => `${name}: Any suggestions?`,
    sentAway: 'Those waiting for advice have gone home.',
  },

  evening: {
    guestBook: 'Guest book',
    about: (name) => `on ${name}`,
    anasNote: 'I left this page for your readers. Give them a day or two; a good book won’t be hurried.',
    ana: 'Ana',
    tally: (fit, asked, loyal) => `Advice that fitted today: ${fit} of ${asked}. Loyal readers: ${loyal}.`,
    more: (count) => (count === 1 ? 'Read one more new note' : `Read ${count} more new notes`),
  },

  boxes: {
    title: 'Second-hand boxes',
    help: 'The junk dealer comes by every evening. You may choose one.',
    count: (items) => `${items} inside`,
    buy: (price) => `Buy ${rupiah(price)}`,
    takeOut: (left) => `Take one out (${left} left)`,
    empty: 'The box is empty.',
    kinds: { new: 'A new title!', double: 'A double, into stock', damaged: 'A rare book!', find: 'Between the pages' },
    damaged: 'The binding has gone, and there is a folded paper inside. Mend it at home, from the Catalogue.',
    wished: 'Just what someone asked for!',
    wishedBy: (name) => `Just what ${name} asked for!`,
    back: 'Back to the report',
  },

  wishes: {
    title: 'Wish list',
    found: 'You have the book. They’ll drop by.',
    promised: (name) => `They’ll be back for ${name}, which was sold out.`,
    underTheDoor: 'Someone slipped a wish under the door.',
    slipped: (name, ask) => `${name} slipped a wish under the door: “${ask}”`,
  },

  catalogue: {
    title: 'Catalogue',
    count: (known, all) => `${known} / ${all} titles`,
    signed: (signed, all) => `${signed} / ${all} with a reader`,
    withReaders: 'Titles with a reader',
    loyal: (count, percent) =>
      `Loyal readers: ${count}, or ${percent} of visitors. They buy two books at a time, and mind prices less.`,
    noLoyal: 'A title’s first reader signs its card, becomes a loyal reader, and brings friends.',
    tabs: { judul: 'Titles', tamu: 'Guest book', ana: 'Ana’s pages' },
    share: (found, all) => `${found} of ${all} found`,
    rare: 'Rare books',
    tableHelp: 'Your shop window: titles in favour raise what people will pay. Open any other title to put it here.',
    widensAt: (places, readers) => `It will hold ${places} at ${readers} loyal readers.`,
    widened: (places) =>
      `Your loyal readers clubbed together for a plank. The table of picks now holds ${places} titles.`,
    arrange: 'Arrange for me',
    open: 'See the Catalogue',
    shelves: 'Your shelves',
    arranged: 'The table has been arranged.',
    showTable: {
      open: 'Show it off',
      share: 'Share the table',
      heading: (day) => `My table of picks, day ${day}`,
      invitation: 'Which would you take? Open a shop of your own:',
    },
    foundHere: 'Books that you found here',
    missing: 'Not found yet',
    inBoxes: 'In a second-hand box',
    inVillage: (village) => `In ${village}`,
    fromResident: (name) => `With ${name}`,
    fromNewcomer: 'With a future resident',
    inMine: (level) => `The mine, level ${level}`,
    broughtBack: (name) => `The cart brought back a new title: ${name}.`,
    noNotes: 'Still blank. Readers who get the right book write here a day or two later.',
    day: (day) => `Day ${day}`,
    noPages: 'Each rare book holds a page by Ana. You haven’t found one yet.',
    pages: (found, all) => `${found} of ${all} pages.`,
    pagesEase: 'Each one eases the way down to her bunker.',
    together: 'It all joins up',
  },

  detail: {
    toMend: (count) =>
      count === 1 ? 'A rare book is waiting to be mended' : `${count} rare books are waiting to be mended`,
    toRead: 'Read and mend books',
  },

  friends: {
    met: (met, all) => `Book requests met: ${met} of ${all}.`,
    limit: (hearts) => `Hearts stop at ${hearts} until you meet their next request in the shop.`,
  },

  greeting: {
    opening: [
      'The key comes by post, with a yellowed label: “Toko Buku Senja. The door sticks, so use your shoulder. Ana.”',
      'Ana had over a hundred titles and lent out every one. Now they lie all over town, in attics, old boxes and the villages beyond.',
      'Bring them home and find each one its reader, until this little shop is the town’s favourite place to read.',
    ],

    title: 'Toko Buku Senja',
    next: 'Next',
    begin: 'Open the door',
    skip: 'Skip',
    parcel: 'A parcel has come',
    open: 'Read the letter',
    titles: (count) => `Your catalogue now holds ${count} titles.`,
    thanks: 'Put the letter away',
  },
};
