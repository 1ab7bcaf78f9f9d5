import type * as id from '../../id/career/town-news.ts';
import { rupiah } from '../../numbers.ts';
import { plural } from '../../plural.ts';
import type { Words } from '../../words.ts';

export const townNewsText: Words<typeof id.townNewsText> = {
  overnight: {
    movedIn: (name) => `${name} has moved to Lembah Senja.`,
    milestone: (count) => `The town sign is hung with palm leaves: Lembah Senja has ${count} residents!`,
    greet: 'Say hello',
    ordered: (name) => `${name} has left a special order.`,
    ore: (what) => `The spirits left ${what} in your store.`,
    trip: (village, sold, takings, books) =>
      `The cart is back from ${village}: ${plural(sold, 'book')} sold for ${rupiah(takings)}, and it brought ${plural(books, 'damaged antique book')}.`,
  },
  orders: {
    title: 'Special orders',
    order: (count, title, price) => `Wants ${count} from ${title}, for ${rupiah(price)} and a heart.`,
    filled: (name, price) => `${name} pays ${rupiah(price)}, and leaves smiling.`,
    fill: 'Hand over',
  },
  villages: { cemara: 'Cemara', sawahan: 'Sawahan', kaliwatu: 'Kaliwatu' },
  evenings: [
    (name) => `${name} reads a chapter aloud. You are asleep before the full stop.`,
    (name) => `Two cups of tea, one lamp. ${name} asks who came in today.`,
    (name) => `${name} marks your page, and turns the lamp down.`,
  ],
};
