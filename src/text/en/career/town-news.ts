import type * as id from '../../id/career/town-news.ts';
import { rupiah } from '../../numbers.ts';
import { plural } from '../../plural.ts';
import type { Words } from '../../words.ts';

export const townNewsText: Words<Omit<typeof id.townNewsText, 'villagers'>> = {
  overnight: {
    movedIn: (name) => `${name} has moved to Lembah Senja.`,
    milestone: (count) => `The town sign is hung with palm leaves: Lembah Senja has ${count} residents!`,
    gained: {
      yearGoals: 'Last year’s goals bear fruit',
      box: 'The rest of last night’s box is unpacked',
      hiddenPlaces: 'From a place you once found',
      garden: 'Your crate is welcomed at the reading garden',
      parcel: 'Your parcel is the talk of the village',
    },
    bulkLapsed: (count, shelf) => `The bulk order for ${count} from ${shelf} is past its day, and is off.`,
    greet: 'Say hello',
    ordered: (name) => `${name} has left a special order.`,
    ore: (what) => `The spirits left ${what} in your store.`,
    trip: (village, sold, takings, books) =>
      `The cart is back from ${village}: ${plural(sold, 'book')} sold for ${rupiah(takings)}, and it brought ${plural(books, 'damaged antique book')}.`,
    paper: (count) => `${plural(count, 'sheet')} of paper came from the Kaliwatu workshop, still warm.`,
    edition: (buyer, title, price, readers) =>
      `${buyer} bought your binding of “${title}” for ${rupiah(price)}.${readers ? ` The colour was just right: +${plural(readers, 'loyal reader')}.` : ''}`,
    parcel: (name, title, price) => `${name} loved “${title}”, and sent ${rupiah(price)}.`,
    returned: (name, title, why) => `${name} sent back “${title}”: “${why}”`,
  },
  handmade: {
    sold: (name) => `Sold, and you made it: ${name}`,
    today: (things, takings) => `Sold today, of your own making: ${things} (${rupiah(takings)}).`,
  },
  buyers: {
    ink: 'A literature student',
    dye: 'The school librarian',
    wax: 'A tobacco merchant',
    marbling: 'A bride-to-be',
    gilding: 'A collector from the city',
  },
  orders: {
    title: 'Special orders',
    order: (count, title, price) => `Wants ${count} from ${title}, for ${rupiah(price)}.`,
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
