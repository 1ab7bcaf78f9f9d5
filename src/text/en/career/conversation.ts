import type * as id from '../../id/career/conversation.ts';
import { rupiah } from '../../numbers.ts';
import type { Words } from '../../words.ts';

export const conversationText: Words<typeof id.conversationText> = {
  you: 'You',
  offer: 'Recommend',
  search: 'Search the shelves',
  promise: 'I’ll look for one',
  promiseHelp: 'help, but no tip',
  later: 'In a moment',
  soldOut: 'Its shelf is out of stock',
  openLoved: (name) => `Open “${name}”`,
  askOne: 'There is time for one question:',
  shortlist: 'What you have fetched',
  narrowed: 'One moment… there. It has to be one of these.',
  returning: 'Your book has come in! It’s one of these.',
  putBy: 'Here is the one we had run out of.',
  lessons: {
    halfRemembered:
      'They want one particular book, and have it half right: search the shelves, and look at the covers.',
    anotherLikeIt:
      'They want another like it: find one with the thing they loved, and without the thing they put up with.',
    cantSay: 'They can’t say what they want, but something they said shows which question is worth asking.',
    twoRoads: 'They ask for one thing and let slip another: answer either, for both are right.',
  },

  verdict: {
    outcomes: { fit: 'Just right!', near: 'Close', miss: 'Not that one', promised: 'Written down' },
    soldOut: 'Right, but sold out',
    promised: [
      'Thank you. I’ll look in again when you have it.',
      'No hurry. I’d rather it were right.',
      'You’re writing it down! I’ll wait to hear.',
    ],
    tomorrow: [
      'That’s the one! Oh, none left? Tomorrow, then.',
      'Found at last, and the shelf’s bare. Keep one back for me tomorrow.',
      'It has everything but a copy. See you tomorrow!',
    ],
    sold: (price) => `Sold for ${rupiah(price)}.`,
    haggled: (price) => `Haggled down to ${rupiah(price)}.`,
    boughtAnyway: 'Bought anyway.',
    tip: (tip) => `A ${rupiah(tip)} tip.`,
    noSale: 'No sale.',
    wished: 'It is on the wish list. They’ll be back once the shop has such a book.',
    restock: (shelf) => `They’ll be back tomorrow. See that the ${shelf} shelf has stock.`,
    gaveUp: (name) => `The wish list is full, so ${name} has given up waiting.`,
    comesAgain: 'They’ll ask again another day.',
    signed: (signed, all) => `Its first reader! That makes ${signed} of ${all} titles with a reader.`,
    wanted: 'They wanted',
    slipped: 'They let slip',
    without: (trait) => `Not: ${trait}`,
    either: (traits) => traits.join(' or '),
    wouldFit: 'What would have fitted',
    noneFitted: 'Nothing on your shelves fits yet. That is what “I’ll look for one” is for.',
    gift: 'A gift for your catalogue',
    done: 'Carry on',
  },
};
