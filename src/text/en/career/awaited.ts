import type * as id from '../../id/career/awaited.ts';
import { rupiah } from '../../numbers.ts';
import type { Words } from '../../words.ts';

export const awaitedText: Words<typeof id.awaitedText> = {
  none: 'Nobody is waiting. The pins on this board can have a rest.',
  due: (when) => `Due ${when.toLowerCase()}`,
  noHurry: 'Any time',
  pays: (what, price) => `${what}, for ${rupiah(price)}.`,
  onTheWay: (count) => `${count} on the way.`,
  topUp: (count, cost) => `Order ${count}, ${rupiah(cost)}`,
  noBook: 'Your catalogue hasn’t the book yet.',
  noTitle: 'No title chosen yet.',
  packed: (title, copies) => `In the crate: “${title}”, ${copies}.`,
  leaving: (title) => `“${title}” goes with tonight’s cart.`,
  sendCart: 'Send the cart',
  send: 'Send',
  change: 'Change',
  enlarge: 'Enlarge it',
  gardens: 'The villages’ reading gardens',
};
