import { unbrokenRupiah } from '../../amounts.ts';
import type * as id from '../../id/career/shop.ts';
import { rupiah } from '../../numbers.ts';
import { plural } from '../../plural.ts';
import type { Words } from '../../words.ts';

export const goodsText: Words<typeof id.goodsText> = {
  novel: { title: 'Cosy Novels', short: 'Novels' },
  business: { title: 'Practical Business', short: 'Business' },
  kids: { title: 'Kids’ Adventures', short: 'Kids' },
  bread: { title: 'Bread corner', short: 'Bread' },
  gadgets: { title: 'Gadget corner', short: 'Gadgets' },
};

export const shopText: Words<typeof id.shopText> = {
  scene: 'Shop floor',
  start: 'Start',
  speed: 'Speed',
  hurry: 'Hurry',
  pause: 'Pause',
  serve: 'Serve',
  desk: 'Manage',
  stayAtTill: 'Mind the till',
  ordersItself: 'Auto-order',
  stops: {
    reader: 'A reader is waiting',
    emptyShelf: (shelf) => `Out of stock: ${shelf}`,
    queue: 'Nobody is serving',
    closingTime: 'Ready to close',
  },
  holdDoor: 'Hold door',
  sign: { open: 'OPEN', held: 'WAIT', closed: 'CLOSED' },
  close: 'Close shop',
  askClose: 'Close the shop now?',
  closingBills: (amount) => `Tonight’s bills are ${rupiah(amount)}.`,
  closingEarly: (count) => `${plural(count, 'more visitor')} will come and find the door locked.`,
  closingRuins: (balance) => `That leaves ${unbrokenRupiah(balance)}: closing now means bankruptcy.`,
  stayingSaves: 'If you stay open, today’s sales can still cover the bills.',
  confirmClose: 'Yes, close',
  fill: (title, items, boxed) => `Fill ${title}: ${items} on the shelf, ${boxed} in boxes`,
  serveOne: (place, patience) => `Serve customer ${place}, patience ${patience}%`,
  serveRegular: (name, patience) => `Serve ${name}, patience ${patience}%`,
  bubbles: {
    served: 'Thanks!',
    browsing: 'Just looking',
    dear: 'Pricey…',
    noStock: 'Sold out?',
    impatient: 'Too slow!',
  },
  traffic: (visitors) => `About ${visitors} visitors today`,
  readersToday: (fit, asked) =>
    asked
      ? `${fit} of today’s ${plural(asked, 'reader')} found the right book.`
      : 'The books are still waiting for their readers.',
  stock: 'Stock and prices',
  onShelf: (items, capacity) => `Shelf ${items}/${capacity}`,
  inBoxes: (count) => `Boxed ${count}`,
  arriving: (count, time) => `+${count} due ${time}`,
  tomorrow: 'tomorrow',
  price: (price, margin) => `${rupiah(price)}, margin ${rupiah(margin)}`,
  quantityOf: (title) => `Quantity of ${title}`,
  order: 'Order',
  adjust: 'Set',
  markup: 'Markup (%)',
  markupHelp: (price, chance) => `At ${rupiah(price)}, ${chance}% of browsers buy.`,
  standingOrder: 'Fixed count',
  standingHelp: (demand) =>
    `Tops your stock up to this each morning; 0 follows the suggestion. About ${demand} sell a day.`,
  delivery: {
    now: 'Before you open, orders arrive at once.',
    soon: (minutes) => `Orders arrive ${minutes} minutes after you pay.`,
    tomorrow: 'An order placed now arrives tomorrow morning.',
  },
  hints: {
    advise: 'They’re looking for a book. Tap to listen.',
    till: 'Under “Manage”, turn on “Mind the till”, and the queue serves itself.',
    order: 'Order stock under “Manage”: shelves empty fast.',
    serve: 'Tap a customer in the queue to serve them.',
    fill: 'A shelf is running low. Tap it to fill it from the boxes.',
    close: 'It’s late. Once the shop is empty, tap the sign on the door.',
  },
};
