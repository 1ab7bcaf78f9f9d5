import { stars } from '../../amounts.ts';
import type * as id from '../../id/career/report.ts';
import { rupiah } from '../../numbers.ts';
import { plural } from '../../plural.ts';
import type { Words } from '../../words.ts';

const people = (count: number): string => plural(count, 'person', 'people');

export const reportText: Words<typeof id.reportText> = {
  title: (day) => `Report for day ${day}`,
  blocks: { customers: 'Customers', shop: 'Shop', takings: 'Income & costs', result: 'Result' },
  lines: {
    served: 'Served',
    lost: 'Left',
    stockOuts: 'Out of stock',
    total: 'All customers',
    rating: 'Rating',
    revenue: 'Takings',
    purchases: 'Purchases',
    wages: 'Wages',
    rent: 'Rent',
    utilities: 'Utilities',
    tax: 'Tax',
    marketing: 'Marketing',
    other: 'Other',
    expenses: 'Expenses',
    profit: 'Total profit',
    balance: 'Balance',
  },
  others: { event: 'Event', upgrades: 'Upgrades', home: 'Home', town: 'Town' },
  advice: {
    noStock: (count) => `${people(count)} found an empty shelf and went home`,
    someStockOutsLeft: (stockOuts, left) =>
      `Of ${people(stockOuts)} who found a shelf empty, ${left} went home for that reason`,
    orderMore: 'order more, and earlier',
    refillFaster: 'there is still stock in the boxes, so fill shelves more often or upgrade Refill',
    impatient: (count) => `${people(count)} left after waiting too long`,
    hire: 'hire a cashier, or serve the queue yourself',
    helpAtTill: 'step in to serve when the queue grows',
    shutOut: (count) => `${people(count)} found the door shut.`,
    dear: (count) => `About ${people(count)} thought it too dear: lower prices bring more buyers, but thinner margins.`,
    onlyBrowsing: (count) => `${people(count)} only came to browse: your prices are fair.`,
    noLoss: 'Nobody went home empty-handed today.',
  },
  inTheRed: 'The balance is below zero: the shop can’t open again.',
  nextDay: 'Start a new day',
  night: 'Good night…',
  skipNight: 'Tap to wake',
  chart: {
    opening: 'Start',
    summary: (from, to, balance, rating) =>
      `Balance and rating from day ${from} to day ${to}; now ${rupiah(balance)} and ${stars(rating)}.`,
  },
  bankrupt: {
    title: 'Bankrupt',
    detail: 'The bills went unpaid, and the lights went out. From the main menu, you can go back to a better morning.',
    daysOpen: 'Days open',
    finalBalance: 'Final balance',
    leave: 'Leave',
  },
};
