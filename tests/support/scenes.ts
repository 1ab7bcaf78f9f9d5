import { CHAPTER_IDS, CHAPTERS } from '../../src/sim/career/content/scenes/chapters.ts';
import { TITLE_IDS } from '../../src/sim/career/content/titles.ts';
import { SCENES } from '../../src/sim/career/scenes/all.ts';
import { stocked, withBooks } from './books.ts';
import { after, sleep } from './career.ts';

/** With so many titles known, and signed by somebody whose name is lost. */
export function withCards(save, count) {
  const titles = TITLE_IDS.slice(0, count);
  return withBooks(save, {
    known: [...new Set([...save.career.books.known, ...titles])],
    cards: Object.fromEntries(titles.map((title) => [title, { day: 1, readers: [null] }])),
  });
}

/** The actions that play a scene through, with its first reply or a title that every shop knows. */
export function through(scene) {
  const { choice } = SCENES[scene];
  const answer = choice?.replies
    ? { type: 'replyInScene', scene, reply: choice.replies[0] }
    : { type: 'offerInScene', scene, book: 'nightTrain' };
  return [{ type: 'beginScene', scene }, ...(choice ? [answer] : []), { type: 'endScene', scene }];
}

/** The morning on which a chapter can begin, with those before it told. */
export function dueFor(chapter, save = stocked) {
  const earlier = CHAPTER_IDS.slice(0, CHAPTER_IDS.indexOf(chapter));
  return after(
    withCards(save, CHAPTERS[chapter].cards),
    earlier.flatMap((told) => [...through(told), { type: 'close' }, sleep]),
  );
}
