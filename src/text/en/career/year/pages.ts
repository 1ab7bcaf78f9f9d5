import type * as id from '../../../id/career/year/pages.ts';
import { rupiah } from '../../../numbers.ts';
import { plural } from '../../../plural.ts';
import type { Words } from '../../../words.ts';

export const calendarText: Words<typeof id.calendarText> = {
  year: (year) => `Year ${year}`,
  goals: 'This year’s goals',
  reward: (readers) => `Each one met brings ${readers} loyal readers when the year turns.`,
  laurels: (count) => `Lanterns from past years: ${count}.`,
  since: (day) => `Counted from day ${day}.`,
  met: 'Met',
  ahead: 'Coming up',
  weeks: 'The eight weeks',
  days: (from, to) => `Days ${from}–${to}`,
  thisWeek: 'this week',
  favoured: 'In favour',
  birthday: (name) => `${name}’s birthday`,
  bulkDue: 'The bulk order is due',
  lastYear: (year) => `Look back on Year ${year}`,
};

export const readingText: Words<typeof id.readingText> = {
  picture: 'The shop at night, with the mats unrolled',
  audience: 'Coming this week',
  nextAudience: 'Coming next week',
  steps: { guest: 'Guest', titles: 'Three titles', snack: 'Snack' },
  stepsLabel: 'The programme',
  kinds: { storytelling: 'Storytelling', bookClub: 'Book club', author: 'Author’s visit' },
  tastes: { sweet: 'sweet', savoury: 'savoury', warming: 'warming' },
  fee: (kind, fee) => `${kind} · ${rupiah(fee)}`,
  tea: 'Just tea',
  noDishes: 'A snack has to come from your own kitchen. The evening can earn two stars without one.',
  chosen: (count, all) => `${count} of ${all} titles chosen`,
  choose: 'Choose',
  change: 'Change',
  done: 'Done',
  gone: (dish) => `${dish}: there is none left.`,
  begin: 'Begin the evening',
  stars: (count) => `${count} of 3 stars`,
  why: {
    guest: (name) => `${name} was just who they had hoped for.`,
    wrongGuest: (kind) => `What they had hoped for: ${kind.toLowerCase()}.`,
    titles: 'All three books struck home.',
    wrongTitles: (names, wanted) => `Fell flat: ${names}. They wanted: ${wanted}.`,
    avoid: (trait) => `They didn’t want: ${trait}.`,
    snack: (name) => `${name}: gone before chapter two.`,
    wrongSnack: (taste) => `They had hoped for something ${taste} to eat.`,
  },
};

export const gardensText: Words<typeof id.gardensText> = {
  villages: 'Villages',
  picture: (village) => `The reading garden at ${village}`,
  stages: ['A mat under a tree', 'A reading hut', 'A hall, with a keeper'],
  stageDetail: (titles) => `Holds ${titles} titles.`,
  unfounded: 'There is a shady tree here, and children who know the noodle packets by heart.',
  send: 'Send a crate',
  sendHelp: (copies, readers) =>
    `${copies} books from stock. If the title answers their letter, you win ${readers} loyal readers.`,
  choose: 'Choose a title',
  onTheWay: (name, when) => `${name} is on its way. Expect a reply ${when.toLowerCase()}.`,
  earlier: 'Earlier letters',
};

export const lookBackText: Words<typeof id.lookBackText> = {
  title: (year) => `The last evening of Year ${year}`,
  picture: 'The residents gathered outside the shop at night',
  goals: 'Goals',
  bestSellers: 'Best sellers',
  sold: (count, shelf) => `${plural(count, 'book')} sold, most of them from ${shelf}.`,
  recommended: (count) => `Put into the right hands ${plural(count, 'time')}.`,
  bestAdvice: 'Best advice',
  notes: 'From the guest book',
  next: (year) => `Goals for Year ${year}`,
  back: 'Back to the shop',
};
