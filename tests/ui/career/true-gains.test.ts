// The screen says that something was gained only if it was.

import { describe, expect, test } from 'vitest';
import { joinInTheYear } from '../../../scripts/balance/calendar-reading.ts';
import { handOn } from '../../../scripts/balance/hand.ts';
import { fitAmong } from '../../../src/sim/career/books/match.ts';
import { starCount } from '../../../src/sim/career/books/reading-evenings.ts';
import { ASK_IDS, askOf } from '../../../src/sim/career/content/asks.ts';
import { READING_EVENINGS } from '../../../src/sim/career/content/reading-evenings.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { neighbourOf } from '../../../src/sim/career/core/town.ts';
import { progressTo } from '../../../src/sim/career/goals/measures.ts';
import { latestReview } from '../../../src/sim/career/goals/year-end.ts';
import { moodFromChest } from '../../../src/sim/career/home/chest.ts';
import { step } from '../../../src/sim/career/step.ts';
import { titleText } from '../../../src/text/bundles/career/books.ts';
import { calendarText } from '../../../src/text/bundles/career/year-pages.ts';
import { grouped } from '../../../src/text/numbers.ts';
import { SpecialOrderSlip } from '../../../src/ui/career/awaited/orders.tsx';
import { describeWhatCame } from '../../../src/ui/career/gains.ts';
import { Chest } from '../../../src/ui/career/home/chest.tsx';
import { Larder } from '../../../src/ui/career/things/store.tsx';
import { Barber } from '../../../src/ui/career/town/barber.tsx';
import { Bunker } from '../../../src/ui/career/town/bunker.tsx';
import { briefsOf } from '../../../src/ui/career/year/briefs.ts';
import { Calendar } from '../../../src/ui/career/year/calendar.tsx';
import { ReadingEveningPlayed } from '../../../src/ui/career/year/reading-evening-played.tsx';
import { YearEnd } from '../../../src/ui/career/year/year-end.tsx';
import { asking, rightAnswer, withBooks } from '../../support/books.ts';
import { after, closing, exported, onDay, sleep, withShelves } from '../../support/career.ts';
import { wordsOn } from '../../support/screen.ts';
import { amended, established, nights } from '../../support/town.ts';
import { toEveningOf } from '../../support/year.ts';

const briefs = ({ career }) => briefsOf(career).map(({ words }) => words);
const heartsOf = ({ career }) => career.town.neighbours.map(({ hearts }) => hearts);

describe('hearts', () => {
  const withSari = after(established, [{ type: 'fundHouse' }, ...nights(1)]);
  const sariWith = (change, rest = {}) =>
    amended(withSari, { ...rest, town: { neighbours: [{ ...withSari.career.town.neighbours[0], ...change }] } });
  const atHerLimit = { hearts: 6, giftedOn: 1, visitedOn: 2, story: 'heard', ordered: 1 };
  const held = sariWith(atHerLimit, { home: { store: { bookmark: 1 } }, goals: { quests: ['firstNeighbour'] } });

  test('a Malam baca announces none from those who gain none', () => {
    const evening = amended(toEveningOf(50, exported('keen-evening47')), { home: { energy: 100 } });
    const hand = handOn(evening.career);
    joinInTheYear(hand);
    const hosted = { ...evening, career: hand.career };
    const { readingEvening } = hosted.career.books;
    expect(readingEvening.day).toBe(50);
    expect(starCount(readingEvening, 50)).toBeGreaterThanOrEqual(READING_EVENINGS.heartsFromStars);
    const seatedHearts = ({ career }) => readingEvening.seated.map((id) => neighbourOf(career, id).hearts);
    expect(seatedHearts(hosted)).toEqual(seatedHearts(evening));
    const words = wordsOn(hosted, ReadingEveningPlayed, { evening: readingEvening });
    expect(words).toMatch(/\+\d pembaca setia/);
    expect(words).not.toMatch(/\+\d hati/);
  });

  test.each([
    ['“Buah tangan”', { type: 'finishQuest', quest: 'welcomeGift' }, 1],
    ['a story', { type: 'doFavour', resident: 'sari' }, 2],
    ['a special order', { type: 'fillOrder', resident: 'sari' }, 1],
  ])('those of %s, past someone’s limit, are said to wait, and come once the limit rises', (_, action, kept) => {
    const { state, happened } = step(held, action);
    expect(describeWhatCame(happened)).toBe(`${kept} hati dari Sari menunggu sampai permintaan bukunya terpenuhi`);
    expect(heartsOf(state)).toEqual([6]);

    // The last request lifts the limit to ten, and brings two hearts of its own.
    const ask = ASK_IDS.findLast((id) => askOf(id).resident === 'sari');
    const table = [fitAmong(ask, TITLE_IDS)];
    const lastAsk = asking(ask, withBooks(state, { known: TITLE_IDS, table, chains: { sari: { met: 2, dueOn: 0 } } }));
    expect(heartsOf(after(lastAsk, [rightAnswer(lastAsk, ask)]))).toEqual([6 + 2 + kept]);
  });

  test('a special order promises one only where there is room for it', () => {
    const promise = (hearts) => {
      const save = sariWith({ ordered: 1, hearts });
      return wordsOn(save, SpecialOrderSlip, { neighbour: save.career.town.neighbours[0] });
    };
    expect(promise(4)).toContain('Imbalannya Rp88. +1 hati dari Sari');
    expect(promise(10)).not.toContain('hati');
  });
});

test.each([
  ['a new style', Barber, { mood: 95 }, 'suasana hati +5'],
  ['a new style', Barber, { mood: 100 }, 'suasana hatimu sudah penuh'],
  ['a shower', Bunker, { mood: 97 }, 'suasana hati +3'],
  ['a bun', Larder, { energy: 96, store: { bun: 1 } }, '+4 tenaga'],
])('%s promises no more than there is room for (%#)', (_, part, home, promise) => {
  expect(wordsOn(amended(established, { home }), part)).toContain(promise);
});

describe('the year’s books', () => {
  test('those that a cart and special orders sell are counted, for the look back and for the goal', () => {
    const closed = amended(toEveningOf(56, exported('keen-evening55')), { home: { energy: 100 } });
    const neighbours = closed.career.town.neighbours.map((one, index) => ({
      ...one,
      ordered: index < 2 ? 4 : 0,
      orderedFrom: 'kids',
    }));
    const waiting = amended(withShelves(closed, { boxed: 20 }), { town: { neighbours } });
    const filled = after(waiting, [
      ...neighbours.slice(0, 2).map(({ id }) => ({ type: 'fillOrder', resident: id })),
      { type: 'planTrip', village: 'cemara', book: 'novel' },
    ]);
    const before = closed.career.year.annals.deeds.booksSold;
    expect(progressTo(filled.career, { of: 'booksSold', goal: Infinity })).toBe(before + 8);

    const newYear = after(filled, [sleep]);
    const { sold } = newYear.career.overnight.find(({ kind }) => kind === 'trip');
    expect(sold).toBeGreaterThan(0);
    expect(wordsOn(newYear, YearEnd, { review: newYear.career.year.lastYear })).toContain(
      `${grouped(before + 8 + sold)} buku terjual`,
    );
  });

  test('a year that was joined late says since when it counts, and the next one doesn’t', () => {
    const closed = toEveningOf(56, exported('quests-day34'));
    const since = calendarText.value.since(35);
    expect(wordsOn(closed, YearEnd, { review: latestReview(closed.career) })).toContain(since);
    expect(wordsOn(closed, Calendar)).toContain(since);
    expect(wordsOn(after(closed, [sleep]), Calendar)).not.toMatch(since.replace(/35.*/, ''));
  });
});

describe('the morning tells', () => {
  test('of the readers that the year’s goals have won', () => {
    const newYear = after(toEveningOf(56, exported('keen-evening55')), [sleep]);
    expect(briefs(newYear)).toContain('Cita-cita tahun lalu berbuah: +15 pembaca setia.');
  });

  test('of a title that was left in the box', () => {
    const bought = after(onDay(established, 3), [...closing, { type: 'buyBox', offer: 2 }]);
    const { title } = bought.career.books.box.contents.find(({ kind }) => kind === 'new');
    const [line] = briefs(after(bought, [sleep])).filter((words) => words.startsWith('Sisa kardus semalam'));
    expect(line).toContain(`judul baru: ${titleText.value[title].name}`);
  });
});

test('the chest cheers by kinds, and says so', () => {
  const chestOf = (things) => amended(established, { home: { chest: { finds: [], notes: [], things } } });
  const kinds = { diamond: 1, bookmark: 1, journal: 1, mendedBook: 1 };
  expect([{ diamond: 8 }, kinds].map((things) => moodFromChest(chestOf(things).career))).toEqual([0, 1]);
  expect(wordsOn(chestOf({ diamond: 8 }), Chest)).toMatch(/Tiap 4 macam isinya .* Sekarang \+0\./);
});
