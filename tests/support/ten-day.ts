import fc from 'fast-check';
import { BOOK_IDS } from '../../src/sim/ten-day/books.ts';
import { start, step } from '../../src/sim/ten-day/step.ts';
import { playing } from './play.ts';

export const anySeed = fc.integer({ min: 0, max: 0xffffffff });

export const anyAction = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      type: fc.constant('buy'),
      book: fc.constantFrom(...BOOK_IDS),
      quantity: fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: -5, max: 60 })),
    }),
  },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('open'), markup: fc.integer({ min: -20, max: 300 }) }) },
  fc.constant({ type: 'skip' }),
  fc.record({
    type: fc.constant('type'),
    field: fc.constantFrom(...BOOK_IDS, 'markup'),
    text: fc.oneof(fc.string({ unit: 'binary', maxLength: 30 }), fc.constantFrom(' 45 ', '“{4}”', '<b>\\"')),
  }),
);

export const anyActions = fc.array(anyAction, { maxLength: 60, size: 'max' });

export const { after, afterSkippingRefusals } = playing(step);

export const anyGame = fc
  .tuple(anySeed, anyActions)
  .map(([seed, actions]) => afterSkippingRefusals(start(seed), actions));

export const buy = (book, quantity) => ({ type: 'buy', book, quantity });
export const open = (markup) => ({ type: 'open', markup });
export const skip = { type: 'skip' };
export const skips = (days) => Array(days).fill(skip);
export const defaultDay = [...BOOK_IDS.map((book) => buy(book, 3)), open(45)];

/** So many finished runs, no two alike. */
export const finishedRuns = (count, firstSeed = 1000) =>
  Array.from({ length: count }, (_, index) => after(start(firstSeed + index), Array(10).fill(defaultDay).flat()).run);
