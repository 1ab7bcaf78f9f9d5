import type * as id from '../../../id/career/year/paper.ts';
import { rupiah } from '../../../numbers.ts';
import { plural } from '../../../plural.ts';
import type { Words } from '../../../words.ts';

const IN_DAYS = ['Today', 'Tomorrow', 'In two days', 'In three days'];

export const paperText: Words<typeof id.paperText> = {
  name: 'Koran Senja',
  pages: {
    koran: 'Paper',
    kalender: 'Calendar',
    pesanan: 'Orders',
    jurnal: 'Journal',
    'malam-baca': 'Reading night',
    taman: 'Gardens',
  },
  pagesLabel: 'Pages of the paper',
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  dateline: (weekday, day, year) => `${weekday}, day ${day} · Year ${year}`,
  subscriber: 'For',
  inDays: (days) => IN_DAYS[days] ?? `In ${days} days`,
  coming: (when, what) => `${when}: ${what}`,
  sequel: (title) => `Follow-up: ${title}`,
  costs: (cost) => `It takes ${cost}.`,
  copiesOf: (count, shelf) => `${plural(count, 'book')} from ${shelf}`,
  declined: 'You said no, politely.',
  upshots: {
    today: { busier: 'busier today', quieter: 'quieter today' },
    tomorrow: { busier: 'busier tomorrow', quieter: 'quieter tomorrow' },
  },
  stock: (inShop, onTheWay) => `You have ${inShop}${onTheWay ? `, and ${onTheWay} on the way` : ''}.`,
  briefs: 'Around the valley',
  opened: (things) => `From today: ${things}.`,
  eveningsBegin: 'From tonight you can hold a reading night, once a week.',
  newYear: (year) => `Year ${year} begins, with three new goals.`,
  letter: (village) => `A letter has come from the reading garden at ${village}.`,
  birthday: {
    title: (name) => `${name}’s birthday`,
    detail: (shelf) => `One book from ${shelf}, wrapped in today’s paper.`,
    send: 'Send it',
    sent: 'Sent',
  },
  forecast: 'Forecast',
  weather: {
    rain: 'Rain, quiet',
    influencer: 'Fine, very busy',
    community: 'Mild, busy',
    repair: 'Cloudy',
    sunny: 'Fine, busy',
  },
  occasions: { weekend: 'Weekend', payday: 'Payday', beforePayday: 'Lean days' },
  market: {
    title: 'Today’s market',
    tomorrow: 'Tomorrow’s market',
    gentle: 'The town is still getting to know your shop. From next week, the season has a say in prices.',
    wanted: ['seldom wanted', '', 'much wanted'],
    pays: ['buyers count every coin', 'buyers are thrifty', 'usual prices', 'will pay more', 'will pay far more'],
  },
  table: {
    title: 'This week’s table',
    nextWeek: 'Next week’s table',
    help: (traits, most) =>
      `In favour: ${traits}. Each such title on the table of picks makes its shelf’s buyers pay more, up to ${most} titles a shelf.`,
    none: 'Your catalogue has nothing like that yet. A second-hand box might.',
    shown: 'On the table',
  },
  deal: {
    title: 'Koh Aliong’s offer',
    lot: (count, shelf, percent) => `${count} from ${shelf}, ${percent}% off`,
    detail: (left, stock) => `${plural(left, 'bundle')} left, today only. ${stock}`,
    storeroom: (free, rent) =>
      `Your storeroom holds ${free} books a shelf. The rest go next door, at ${rupiah(rent)} a book each night.`,
    rent: (rent) => `Storage tonight, if none sell: ${rupiah(rent)}.`,
  },
  bulk: {
    teaser: 'A school orders in bulk',
    title: 'Bulk order',
    fill: 'Deliver',
    filled: 'Delivered',
  },
  reckoning: {
    prices: (amount) => `Today’s prices made about ${rupiah(amount)} more than the usual ones would have.`,
    table: (amount) => `A table that suits the season made about ${rupiah(amount)} more.`,
    deal: (amount) => `Koh Aliong’s offer saved you ${rupiah(amount)}.`,
    tooCheap: (amount, shelf) => `Buyers at ${shelf} would have paid more today: about ${rupiah(amount)} went begging.`,
    tooDear: (amount, shelf) => `${shelf} was priced too high for today, which cost about ${rupiah(amount)}.`,
    bareTable: (amount, shelf) =>
      `One more favoured title from ${shelf} on the table would have made about ${rupiah(amount)}.`,
    overstock: (amount) => `Stock that didn’t fit the storeroom cost ${rupiah(amount)} to keep.`,
  },
  tonight: {
    evening: 'Reading night',
    yearEnd: 'The year’s last evening',
  },
  extensions: {
    title: 'Shop extensions',
    help: 'Each room needs money, and books to fill it.',
    names: { kidsCorner: 'Children’s corner', loft: 'Reading loft', terrace: 'Terrace' },
    details: {
      kidsCorner: 'Children settle in, and their parents will pay more.',
      loft: 'Buyers of novels and business books linger, and will pay more.',
      terrace: 'Bread and every book fetch more, and a reading night seats more people.',
    },
    titles: (known, count, trait) => `“${trait}” titles: ${known} of ${count}`,
    built: 'Built',
    gardens: 'Found a place to read in each village, fill its shelves, and wait for the post.',
    see: 'See',
  },
};
