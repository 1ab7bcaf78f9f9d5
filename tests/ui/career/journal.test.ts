import { expect, test } from 'vitest';
import { whereaboutsOf, whereToLook } from '../../../src/sim/career/books/missing.ts';
import { QUEST_IDS } from '../../../src/sim/career/content/quests.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { YEAR_GOALS } from '../../../src/sim/career/content/year-goals.ts';
import { goalsOf } from '../../../src/sim/career/goals/year-end.ts';
import { titleText } from '../../../src/text/id/career/books.ts';
import { goalText } from '../../../src/text/id/career/goals.ts';
import { sceneHeadings, storyText } from '../../../src/text/id/career/scenes/common.ts';
import { wayToTitles } from '../../../src/ui/career/goals/directions.ts';
import { Journal } from '../../../src/ui/career/goals/journal.tsx';
import { stocked, withBooks } from '../../support/books.ts';
import { after, sleep } from '../../support/career.ts';
import { dueFor, through, withCards } from '../../support/scenes.ts';
import { htmlOn, wordsOn } from '../../support/screen.ts';
import { amended, established } from '../../support/town.ts';

const { ana } = storyText;
const here = ['jurnal'];
const journalOf = (save) => wordsOn(save, Journal, { here });
const close = { type: 'close' };

test('the journal shows the next chapter from the first day, a title that lacks a reader, and where more are', () => {
  const words = journalOf(stocked);
  expect(words).toContain(`Bab 1: ${sceneHeadings.tudung.title} 0 / 10 judul punya pembaca`);
  expect(stocked.career.books.known.filter((title) => words.includes(titleText[title].name))).toHaveLength(1);
  expect(words).toContain(ana.lacksTitle.box);
});

test('with titles enough, it names only one that has no reader', () => {
  const last = TITLE_IDS.at(-1);
  const words = journalOf(withBooks(withCards(dueFor('kartu'), TITLE_IDS.length - 1), { known: TITLE_IDS }));
  expect(words).toContain(`${titleText[last].name} ${ana.lacksReader}`);
  expect(words).not.toContain(ana.missing);
});

test('a chapter invites once it is due, the next waits for tomorrow, and those told can be read again', () => {
  const earned = withCards(stocked, 30);
  expect(journalOf(earned)).toContain(`${sceneHeadings.tudung.invitation} ${storyText.open}`);
  const told = after(earned, through('tudung'));
  expect(journalOf(told)).toContain(`Bab 2: ${sceneHeadings.potret.title} ${ana.tomorrow}`);
  expect(htmlOn(told, Journal, { here }).match(/href="[^"]*"/g)).toEqual(['href="#/karier/kisah/tudung"']);
  expect(journalOf(after(dueFor('kartu'), through('kartu')))).toContain(`${ana.told} Baca lagi (5)`);
});

test.each([
  ['village', ['kota', 'dusun']],
  ['mine', ['kota', 'tambang']],
  ['resident', undefined],
])('when the last titles are with a %s, it says so, and leads there once the way is open', (where, way) => {
  const { career } = withBooks(established, { known: TITLE_IDS.filter((title) => whereaboutsOf(title) !== where) });
  expect([whereToLook(career), wayToTitles(career, where), wayToTitles(stocked.career, where)]).toEqual([
    where,
    way,
    undefined,
  ]);
});

test('it leads to the boxes only while they are on offer', () => {
  const morning = after(stocked, [close, sleep]);
  expect([morning, after(morning, [close])].map(({ career }) => wayToTitles(career, 'box'))).toEqual([
    undefined,
    ['kardus'],
  ]);
});

test('with every quest done, it points to the year’s goals', () => {
  const { of, goal } = YEAR_GOALS[goalsOf(1)[0]];
  expect(journalOf(amended(established, { goals: { quests: QUEST_IDS } }))).toContain(goalText[of](goal));
});
