import { decimal } from '../../amounts.ts';
import type * as id from '../../id/career/goals.ts';
import { grouped, rupiah } from '../../numbers.ts';
import { plural } from '../../plural.ts';
import type { Words } from '../../words.ts';

export const goalText: Words<typeof id.goalText> = {
  served: (goal) => `Serve ${plural(goal, 'customer')}`,
  revenue: (goal) => `Take ${rupiah(goal)} in all`,
  bestProfit: (goal) => `Make ${rupiah(goal)} profit in a day`,
  busiestDay: (goal) => `Serve ${goal} customers in a day`,
  smoothDays: (goal) => `${plural(goal, 'full day')} with no empty shelf or lost patience`,
  days: (goal) => `Open for ${plural(goal, 'day')}`,
  rating: (goal) => `Reach a rating of ${decimal(goal)}`,
  level: (goal) => `Reach level ${goal}`,
  upgrades: (goal) => `Buy ${plural(goal, 'shelf upgrade')}`,
  sections: (goal) => `Build ${plural(goal, 'new section')}`,
  cashiers: (goal) => `Employ ${plural(goal, 'cashier')}`,
  furniture: (goal) => `Own ${plural(goal, 'piece')} of furniture`,
  loyalReaders: (goal) => `Win ${plural(goal, 'loyal reader')}`,
  titles: (goal) => `Know ${goal} titles`,
  cards: (goal) => `Find readers for ${goal} titles`,
  pages: (goal) => `Find ${goal} of Ana’s pages`,
  crafted: (goal) => `Make ${plural(goal, 'thing')}`,
  cooked: (goal) => `Cook ${plural(goal, 'dish', 'dishes')}`,
  brewed: (goal) => `Brew ${plural(goal, 'ink or gilding', 'inks or gildings')}`,
  waresSold: (goal) => `Sell ${goal} things of your own making`,
  bed: () => 'Buy a bed',
  lantern: () => 'Make a lantern',
  residents: (goal) => `Welcome ${plural(goal, 'resident')}`,
  gifted: (goal) => `Give a gift to ${plural(goal, 'resident')}`,
  stories: (goal) => `See ${plural(goal, 'story', 'stories')} through`,
  visitsAlone: (goal) => `Pay ${plural(goal, 'visit')}`,
  villages: (goal) => `Send a cart to ${plural(goal, 'village')}`,
  keepsakes: (goal) => `Find ${plural(goal, 'keepsake')}`,
  depth: (goal) => `Reach depth ${goal}`,
  fits: (goal) => `Find the right book ${goal} times`,
  stars: (goal) => `Earn ${goal} stars on reading nights`,
  bulkOrders: (goal) => `Deliver ${goal} bulk orders`,
  helped: (goal) => `Say yes to ${goal} requests in the paper`,
  booksSold: (goal) => `Sell ${grouped(goal)} books`,
  birthdays: (goal) => `Send ${goal} birthday presents`,
};
