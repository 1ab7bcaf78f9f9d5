import type * as id from '../id/ten-day.ts';
import { grouped, rupiah } from '../numbers.ts';
import { plural } from '../plural.ts';
import type { Words } from '../words.ts';

export const tenDayText: Words<typeof id.tenDayText> = {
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
};
