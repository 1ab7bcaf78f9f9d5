import { grouped, numberText, rupiah } from '../numbers.ts';
import { shellText } from '../shell.ts';
import { bookText, eventText } from '../shop.ts';
import { tenDayText } from '../ten-day.ts';
import { plural, translate } from './translate.ts';

translate(numberText, { thousands: ',' });

translate(shellText, {
  title: 'Toko Buku Senja',
  subtitle: 'Grow a small shop into the town’s favourite place to read.',
  career: 'Career',
  challenge: 'Daily challenge',
  history: 'History',
  review: 'Review',
  settings: 'Settings',
  game: '10-day game',
  saves: {
    'ten-day': '10-day game',
    history: 'History',
    replay: 'Replay',
    challenge: 'Daily challenge',
    career: 'Career',
  },
  loading: 'Loading…',
  less: 'Decrease',
  more: 'Increase',
  outOfRange: ({ min, max }) => `Enter a number from ${min} to ${max}.`,
  notices: {
    silent: 'Your save can’t be opened yet: the browser isn’t answering.',
    newer: 'This save comes from a newer version, so it has been left alone. Update to carry on.',
    lost: (name) => `The ${name} save is damaged, and so is its spare. It can be downloaded in Settings.`,
    unsaved: 'Progress isn’t saved: storage is full or unavailable. Export before you close this page.',
    mended: 'The save was damaged, so the last good one was loaded. The damaged one is in Settings.',
    overtaken:
      'There was another save, and it has been loaded. The game you were playing is under Earlier saves, in Settings.',
    impossible: 'That move failed and was undone. Your save is safe.',
    update: 'A new version is ready.',
    unloaded: 'This page failed to load. Check your connection.',
  },
  advice: {
    framed: 'Inside another site, saves may be lost when the browser closes.',
    backUp: 'Safari may clear saves that go unopened for a while. Make a backup now and then.',
    bringSave: 'Played in Safari before? Export there, then import here.',
  },
  retry: 'Try again',
  rescue: 'Download saves',
  nothingToRescue: 'There is no save that can be read.',
  update: 'Update',
  later: 'Later',
  startOver: 'Start afresh',
  export: 'Export',
  import: 'Import',
  close: 'Close',
});

translate(bookText, {
  novel: { icon: '📖', title: 'Cosy Novels', detail: 'Light stories for easy-going readers.' },
  business: { icon: '📊', title: 'Practical Business', detail: 'Sought by workers and shop owners.' },
  kids: { icon: '🧸', title: 'Kids’ Adventures', detail: 'Colourful books for families.' },
});

translate(eventText, {
  rain: { icon: '🌧️', title: 'Rain all day', detail: 'Fewer visitors, but those who come tend to buy more.' },
  influencer: {
    icon: '📣',
    title: 'An influencer drops by',
    detail: 'They post about your shop. Traffic soars today.',
  },
  community: { icon: '🎁', title: 'A reading group visits', detail: 'The local book club spreads the good word.' },
  repair: { icon: '🛠️', title: 'The front shelf needs repair', detail: 'The cost comes out of your cash.' },
  sunny: { icon: '☀️', title: 'Fine weather', detail: 'The streets are busy. A good day for selling.' },
});

translate(tenDayText, {
  day: (day, days) => `Day ${day} / ${days}`,
  genre: 'business simulation',
  cash: 'Cash',
  stock: 'Stock',
  reputation: 'Reputation',
  profit: 'Net profit',
  books: (count) => plural(count, 'book'),
  supplier: 'Supplier’s shelf',
  supplierHelp: 'Buy stock before you open. Each book has its own level of demand.',
  perBook: ' / book',
  inStock: (count) => `Stock ${grouped(count)}`,
  quantityOf: (title) => `Quantity of ${title}`,
  buy: 'Buy stock',
  plan: 'Today’s plan',
  planHelp: 'Set your average price, then open the shop to play one day.',
  markup: 'Selling price',
  markupUnit: '% markup on cost',
  tips: {
    usual: 'A markup of 35–55% is usually safe for keeping sales up.',
    wary: 'Your reputation is low. High prices can drive customers away.',
    trusted: 'Customers trust you. They will accept a slightly higher markup.',
  },
  newDay: { icon: '📦', title: 'A new day', detail: 'Buy a few titles, set your markup, then open the shop.' },
  open: 'Open the shop today',
  skip: 'Skip the day',
  restart: 'Restart the simulation',
  refusals: { noStock: 'Buy stock before you open.', over: 'The simulation is over.' },
  log: 'Shop log',
  emptyLog: 'Nothing yet.',
  tones: { good: 'Good news', bad: 'Warning', info: 'Note' },
  bought: (quantity, title, cost) => `Bought ${quantity} × ${title} for ${rupiah(cost)}.`,
  short: (quantity, title, cost) => `Not enough cash for ${quantity} × ${title} (${rupiah(cost)}).`,
  sold: (day, count, revenue) => `Day ${day}: sold ${plural(count, 'book')} and took ${rupiah(revenue)}.`,
  skipped: (day) => `Day ${day} was skipped: the shop was closed.`,
  won: {
    icon: '🏆',
    title: 'The shop is a success!',
    detail: (target, days) =>
      `You reached the ${rupiah(target)} profit target in ${days} days, and built a shop that readers trust.`,
  },
  lost: {
    icon: '📚',
    title: 'The shop still needs a strategy',
    detail: (target) =>
      `You didn’t reach the ${rupiah(target)} profit target. Try a different mix of stock and markup.`,
  },
  finalProfit: 'Final net profit',
  finalReputation: 'Final reputation',
  tryAgain: 'Try another strategy',
});
