import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { careerFormat } from '../../../../src/saves/career/format.ts';
import { decode, encode } from '../../../../src/saves/format.ts';
import { whyNot } from '../../../../src/sim/career/actions.ts';
import { LAST_QUEST } from '../../../../src/sim/career/content/quests.ts';
import { CHAPTER_IDS, CHAPTERS } from '../../../../src/sim/career/content/scenes/chapters.ts';
import { TITLE_IDS } from '../../../../src/sim/career/content/titles.ts';
import { fits } from '../../../../src/sim/career/core/judge.ts';
import { chaptersTold, nextChapter } from '../../../../src/sim/career/scenes/chapters.ts';
import { scenesDue, scenesSeen } from '../../../../src/sim/career/scenes/rules.ts';
import { stocked, withBooks } from '../../../support/books.ts';
import { after, exported, sleep } from '../../../support/career.ts';
import { dueFor, through, withCards } from '../../../support/scenes.ts';
import { amended } from '../../../support/town.ts';

const night = [{ type: 'close' }, sleep];
const chaptersDue = ({ career }) => scenesDue(career).filter((id) => id in CHAPTERS);
const reopened = (save) => decode(careerFormat, JSON.parse(JSON.stringify(encode(careerFormat, save)))).state;
const [begin, reply, end] = through('tudung');
const turnTo = (line) => ({ type: 'turnToLine', scene: 'tudung', line });

describe('a scene', () => {
  const due = dueFor('tudung');

  test('can be put off for days, before it is begun or midway, and holds nothing up', () => {
    expect(chaptersDue(after(due, [...night, ...night]))).toEqual(['tudung']);
    const later = after(due, [begin, turnTo(3), ...night, ...night]);
    expect([chaptersDue(later), later.career.scenes.tudung.line]).toEqual([['tudung'], 3]);
  });

  test('goes on from its line and its reply in a save that was stored and opened', () => {
    const midway = after(due, [begin, reply, turnTo(9)]);
    expect(reopened(midway).career.scenes.tudung).toMatchObject({ line: 9, choice: { reply: reply.reply } });
    expect(after(reopened(midway), [end]).career).toEqual(after(midway, [end]).career);
  });

  test('takes one answer, of those that it offers, and can’t end without it', () => {
    const { career } = after(due, [begin]);
    const book = { type: 'offerInScene', scene: 'tudung', book: 'nightTrain' };
    for (const action of [begin, end, book, { ...reply, reply: 'other' }, turnTo(-1), turnTo(0.5)]) {
      expect(whyNot(career, action), JSON.stringify(action)).toBe('noSuchThing');
    }
    expect(whyNot(after(due, [begin, reply]).career, reply)).toBe('noSuchThing');
  });

  test('rewards once, and stays as it was played whatever happens afterwards', () => {
    const told = after(due, through('tudung'));
    expect(told.career.books.loyalReaders).toBe(due.career.books.loyalReaders + CHAPTERS.tudung.reward.loyalReaders);
    const grown = after(amended(withCards(told, 20), { growth: { level: 5 } }), [{ type: 'fundHouse' }, ...night]);
    expect(grown.career.town.neighbours).toHaveLength(1);
    expect(reopened(grown).career.scenes.tudung).toEqual(told.career.scenes.tudung);
    expect([scenesSeen(grown.career), chaptersDue(grown)]).toEqual([['tudung'], []]);
    for (const action of [begin, reply, turnTo(0), end]) expect(whyNot(grown.career, action)).toBe('noSuchThing');
  });

  test('judges the book that is offered, which must be known', () => {
    const begun = after(dueFor('kartu'), [{ type: 'beginScene', scene: 'kartu' }]);
    const offer = (book) => ({ type: 'offerInScene', scene: 'kartu', book });
    for (const does of [true, false]) {
      const book = TITLE_IDS.find((title) => fits(CHAPTERS.kartu.choice.wants, title) === does);
      expect(after(begun, [offer(book)]).career.scenes.kartu.choice).toEqual({ book, fits: does });
      expect(whyNot(withBooks(begun, { known: [] }).career, offer(book))).toBe('noSuchThing');
    }
  });
});

describe('Ana’s chapters', () => {
  test.each(CHAPTER_IDS)('%s waits for the last of its cards', (id) => {
    const due = dueFor(id);
    expect([chaptersDue(withCards(due, CHAPTERS[id].cards - 1)), chaptersDue(due)]).toEqual([[], [id]]);
  });

  test('those already earned come in order, one a day, and play goes on', () => {
    let save = withCards(stocked, TITLE_IDS.length);
    for (const id of CHAPTER_IDS) {
      expect(chaptersDue(save)).toEqual([id]);
      const told = after(save, through(id));
      expect(chaptersDue(told)).toEqual([]);
      save = after(told, night);
    }
    expect([chaptersTold(save.career), nextChapter(save.career)]).toEqual([CHAPTER_IDS, undefined]);
  });
});

test('an older career keeps the ending that it has seen, and has none that it hasn’t', () => {
  const careers = readdirSync('tests/fixtures/careers').map((name) => exported(name.replace('.json', '')).career);
  const hadEnded = careers.map(({ goals }) => goals.quests.includes(LAST_QUEST));
  expect(new Set(hadEnded)).toEqual(new Set([true, false]));
  expect(careers.map((career) => scenesSeen(career).includes('tamat'))).toEqual(hadEnded);
  expect(careers.flatMap(scenesDue)).not.toContain('tamat');
});
