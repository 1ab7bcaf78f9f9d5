import { judgeFor } from '../../src/sim/career/books/match.ts';
import { step } from '../../src/sim/career/step.ts';
import { after, plainMorning, rush, sleep, withCareer, withShelves } from './career.ts';

export const withBooks = (save, change) => withCareer(save, { books: { ...save.career.books, ...change } });
export const withToday = (save, change) => withCareer(save, { today: { ...save.career.today, ...change } });

/** Money and stock enough that neither is in the way. */
export const stocked = withShelves(withCareer(plainMorning, { balance: 50_000 }), { boxed: 500 });

/** With this reader waiting in the corner. */
export const asking = (ask, save = stocked) => withToday(save, { asked: [ask], askers: [ask] });

export const titleThat = (match, { career }, ask) =>
  [...career.books.table, ...career.books.known].find((title) => judgeFor(ask, title).match === match);

export function rightAnswer(save, ask) {
  const title = titleThat('fit', save, ask);
  return title ? { type: 'recommend', ask, title } : { type: 'promiseToLook', ask };
}

/** The next state, and what the reader made of the answer. */
export function answered(save, action) {
  const { state, happened } = step(save, action);
  return { save: state, advised: happened.find(({ kind }) => kind === 'advised') };
}

/** Hurries through the day, answering each reader as they come. `hear` sees each request first. */
export function dayOfAdvice(morning, hear?, answer = rightAnswer) {
  let save = after(morning, [{ type: 'stayAtTill', stays: true }]);
  while (!save.career.today.closed) {
    const [ask] = save.career.today.askers;
    if (ask) hear?.(ask, save.career);
    save = after(save, [ask ? answer(save, ask) : rush(save)]);
  }
  return save;
}

export function daysOfAdvice(morning, days, hear?, answer?) {
  let save = morning;
  for (let day = 0; day < days; day++) {
    save = withShelves(after(dayOfAdvice(save, hear, answer), [sleep]), { boxed: 500 });
  }
  return save;
}
