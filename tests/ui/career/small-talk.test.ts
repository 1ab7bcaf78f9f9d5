import { afterEach, describe, expect, test } from 'vitest';
import { perform } from '../../../src/sim/career/actions.ts';
import { RESIDENT_IDS } from '../../../src/sim/career/content/residents.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { BIRTHDAYS } from '../../../src/sim/career/content/year-settings.ts';
import { festivalOn, YEAR_DAYS } from '../../../src/sim/career/core/calendar.ts';
import { draftOf, finish } from '../../../src/sim/career/core/draft.ts';
import { amendNeighbour, takeHome } from '../../../src/sim/career/core/town.ts';
import { speak } from '../../../src/text/bundle.ts';
import { titleText } from '../../../src/text/bundles/career/books.ts';
import { voiceText } from '../../../src/text/bundles/career/voices.ts';
import { smallTalk } from '../../../src/ui/career/town/small-talk.ts';
import { atDoorOf, fullTown } from '../../support/neighbours.ts';
import { amended } from '../../support/town.ts';

const IDULFITRI = 50;
const [BOOK, OTHER_BOOK] = TITLE_IDS;
const nameOf = (title) => titleText.value[title].name;

function changed({ career }, change) {
  const draft = draftOf(career);
  change(draft);
  return { career: finish(draft).state };
}

const lent = (save, id, book) => changed(save, (draft) => takeHome(draft, id, book));
const visit = (save, id, day) => ({
  career: perform(atDoorOf(save, id, day).career, { type: 'visit', resident: id }).state,
});
const heard = (save, id, day) => smallTalk(visit(save, id, day).career, id);

/** A year and two weeks of daily visits, from the second day of the career. */
function yearAtTheDoor(id, meanwhile) {
  let save = fullTown();
  return Array.from({ length: YEAR_DAYS + 14 }, (_, at) => {
    save = visit(meanwhile(save, at + 2), id, at + 2);
    return smallTalk(save.career, id);
  });
}

afterEach(() => speak('id'));

describe.each(['id', 'en'])('in %s', (language) => {
  test.each(RESIDENT_IDS)('%s says nothing twice in two weeks, with news or without', async (id) => {
    await speak(language);
    const busy = (save, day) =>
      changed(save, (draft) => {
        if (day % 4 === 0) takeHome(draft, id, TITLE_IDS[day]);
        amendNeighbour(draft, id, () => ({ story: day < 15 ? 'untold' : day < 25 ? 'heard' : 'seenThrough' }));
      });
    for (const meanwhile of [(save) => save, busy]) {
      // The same sentence about another book is the same line.
      const lines = yearAtTheDoor(id, meanwhile).map((line) =>
        line.replace(/“.*”/, (quoted) => (TITLE_IDS.some((title) => quoted.includes(nameOf(title))) ? '' : quoted)),
      );
      expect(lines.filter((line, at) => lines.slice(Math.max(0, at - 13), at).includes(line))).toEqual([]);
    }
  });

  test('no two residents share a line', async () => {
    await speak(language);
    const all = RESIDENT_IDS.flatMap((id) => [...new Set(yearAtTheDoor(id, (save) => save))]);
    expect(new Set(all).size).toBe(all.length);
  });
});

describe.each(RESIDENT_IDS)('%s', (id) => {
  const voice = voiceText.value[id];
  const known = fullTown({ visits: 3 });

  test('keeps each festival, and their birthday', () => {
    const days = Array.from({ length: YEAR_DAYS }, (_, at) => YEAR_DAYS + 1 + at).filter(festivalOn);
    expect(days.map((day) => heard(known, id, day))).toEqual(voice.festivals);
    expect(heard(known, id, BIRTHDAYS[id])).toBe(voice.birthday);
  });

  test('names the book that they took home, and remembers it at Idulfitri', () => {
    const told = visit(lent(known, id, BOOK), id, 14);
    expect(smallTalk(told.career, id)).toContain(`“${nameOf(BOOK)}”`);
    expect(heard(told, id, IDULFITRI)).toBe(`${voice.festivals[7]} ${voice.remembers(nameOf(BOOK))}`);
    expect(voice.remembers(nameOf(BOOK))).toContain(nameOf(BOOK));
  });
});

test('a resident meets you once, and news that a festival crowds out keeps until the next visit', () => {
  const { hello, heard: waiting, festivals } = voiceText.value.sari;
  const met = visit(fullTown({ story: 'heard' }), 'sari', 10);
  const onTheDay = visit(met, 'sari', 11);
  const said = [met, onTheDay, visit(onTheDay, 'sari', 12)].map(({ career }) => smallTalk(career, 'sari'));
  expect(said).toEqual([hello, festivals[1], waiting]);
});

test('what was said today stands, whatever happens later that day', () => {
  const visited = visit(lent(fullTown({ visits: 3 }), 'sari', BOOK), 'sari', 14);
  const later = changed(lent(visited, 'sari', OTHER_BOOK), (draft) =>
    amendNeighbour(draft, 'sari', () => ({ story: 'heard' })),
  );
  expect(smallTalk(JSON.parse(JSON.stringify(later.career)), 'sari')).toBe(voiceText.value.sari.book(nameOf(BOOK)));
});

test('a spouse greets you at Idulfitri without a visit', () => {
  const on = (day) => smallTalk(amended(fullTown(), { day, town: { spouse: 'yusuf' } }).career, 'yusuf');
  expect([on(IDULFITRI), on(IDULFITRI + 1)]).toEqual([voiceText.value.yusuf.festivals[7], undefined]);
});
