import { describe, expect, test } from 'vitest';
import { addCourtship } from '../../../src/saves/career/migrations/courtship.ts';
import { perform, whyNot } from '../../../src/sim/career/actions.ts';
import { RESIDENT_IDS } from '../../../src/sim/career/content/residents.ts';
import { isSuitor, SUITOR_IDS } from '../../../src/sim/career/content/scenes/neighbours.ts';
import { titlesFrom } from '../../../src/sim/career/content/titles.ts';
import { SCENES } from '../../../src/sim/career/scenes/all.ts';
import { scenesDue } from '../../../src/sim/career/scenes/rules.ts';
import { atDoorOf, DEAR, fullTown } from '../../support/neighbours.ts';
import { amended } from '../../support/town.ts';

const [BOOK, OTHER_BOOK] = titlesFrom('start');
const begin = (scene) => ({ type: 'beginScene', scene });
const end = (scene) => ({ type: 'endScene', scene });
const whole = (scene) => [begin(scene), end(scene)];
const marry = (resident) => ({ type: 'marry', resident });
const due = ({ career }) => scenesDue(career).filter((id) => SCENES[id].family === 'neighbours');
const later = (save, days = 1) => amended(save, { day: save.career.day + days });

function doing(save, ...actions) {
  let { career } = save;
  for (const action of actions) {
    expect(whyNot(career, action), JSON.stringify(action)).toBeUndefined();
    career = perform(career, action).state;
  }
  return { career };
}

const inside = (save, resident) => doing(atDoorOf(save, resident), { type: 'visit', resident });
const asking = (id, book) => [{ type: 'offerInScene', scene: `pinang-${id}`, book }, end(`pinang-${id}`)];
const proposed = (save, id, book = BOOK) => doing(inside(save, id), begin(`pinang-${id}`), ...asking(id, book));
const signed = (save, id, book) => doing(later(proposed(save, id, book)), ...whole(`lamaran-${id}`), marry(id));
const dear = fullTown(DEAR);

describe('a story', () => {
  test('opens with the private room, and its wish can be granted though it is put off', () => {
    const trusted = inside(amended(fullTown({ hearts: 5 }), { home: { store: { bookmark: 1 } } }), 'sari');
    expect(whyNot(trusted.career, begin('sari'))).toBe('noSuchThing');
    const putOff = doing(trusted, { type: 'enterPrivateRoom', resident: 'sari' }, begin('sari'));
    const granted = doing(putOff, { type: 'doFavour', resident: 'sari' });
    expect([due(granted), granted.career.town.neighbours[0].story]).toEqual([['sari'], 'seenThrough']);
  });

  test('that an older career has heard invites nobody, and can be read as a memory', () => {
    expect(due(dear)).toEqual([]);
    expect(doing(dear, begin('darto')).career.scenes.darto.stage.facts).toEqual(['seenThrough']);
  });
});

describe('a proposal', () => {
  test('is made at their home, and cakes alone don’t make one', () => {
    const lack = (save) => whyNot(save.career, begin('pinang-sari'));
    expect(lack(atDoorOf(dear, 'sari'))).toBe('notVisiting');
    expect(lack(inside(fullTown({ ...DEAR, hearts: 9, visits: 1 }), 'sari'))).toEqual({ lacks: 'hearts', amount: 1 });
    expect(lack(inside(fullTown({ ...DEAR, story: 'heard' }), 'sari'))).toBe('storyUnfinished');
    expect(whyNot(dear.career, marry('sari'))).toBe('notEngaged');
  });

  test('with a book like those that they asked for lifts the mood, and any other is accepted too', () => {
    const low = amended(dear, { home: { mood: 50 } });
    const outcomes = titlesFrom('start').map((book) => {
      const { home, town } = proposed(low, 'arif', book).career;
      return `${town.courtship.resident} ${home.mood}`;
    });
    expect(new Set(outcomes)).toEqual(new Set(['arif 50', 'arif 60']));
  });

  test.each(RESIDENT_IDS.filter((id) => !isSuitor(id)))('is turned aside by %s once, at no cost', (id) => {
    const { career } = proposed(dear, id);
    expect([career.town.courtship, career.balance]).toEqual([null, dear.career.balance]);
    expect(career.town.neighbours.every(({ hearts }) => hearts === 10)).toBe(true);
    expect([whyNot(career, begin(`pinang-${id}`)), whyNot(career, marry(id))]).toEqual(['noSuchThing', 'notEngaged']);
    expect(proposed(later({ career }), 'sari').career.town.courtship.resident).toBe('sari');
  });

  test('that was put off is forgotten when someone else says yes', () => {
    const engaged = proposed(doing(inside(dear, 'bayu'), begin('pinang-bayu')), 'sari');
    expect([due(engaged), whyNot(engaged.career, begin('pinang-bayu'))]).toEqual([[], 'engaged']);
  });
});

test.each(SUITOR_IDS)('%s says yes, and the lamaran, the papers and the wedding each wait their turn', (id) => {
  const accepted = proposed(dear, id);
  expect([due(accepted), whyNot(accepted.career, marry(id))]).toEqual([[], 'notEngaged']);
  expect([due(later(accepted)), due(later(accepted, 100))]).toEqual([[`lamaran-${id}`], [`lamaran-${id}`]]);
  const engaged = doing(later(accepted), ...whole(`lamaran-${id}`));
  expect(due(engaged)).toEqual([]);
  const married = doing(engaged, marry(id));
  expect([married.career.town.spouse, due(later(married, 100))]).toEqual([id, [`nikah-${id}`]]);
  const wed = doing(married, ...whole(`nikah-${id}`));
  expect([due(wed), wed.career.town.courtship, wed.career.scenes[`nikah-${id}`].stage.earlier.book]).toEqual([
    [],
    null,
    BOOK,
  ]);
});

describe('after a divorce', () => {
  const divorce = { type: 'divorce' };
  const madeUp = (save) => fullTown(DEAR, later(save));

  test('a wedding that was put off is not held', () => {
    expect(due(doing(signed(dear, 'sari'), begin('nikah-sari'), divorce))).toEqual([]);
  });

  test.each(['sari', 'togar'])('the owner can marry %s, and the wedding recalls the new book', (id) => {
    const parted = doing(signed(dear, 'sari'), ...whole('nikah-sari'), divorce);
    const { career } = doing(signed(madeUp(parted), id, OTHER_BOOK), ...whole(`nikah-${id}`));
    expect([career.town.spouse, career.scenes[`nikah-${id}`].stage.earlier.book]).toEqual([id, OTHER_BOOK]);
  });
});

test('an older career keeps its marriage, even to one who would now say no, and the books that its neighbours took', () => {
  const { doors, courtship, ...town } = { ...dear.career.town, spouse: 'yusuf' };
  const books = {
    ...dear.career.books,
    notes: [{ ask: 'sari.1', title: OTHER_BOOK, day: 1 }],
    cards: { [BOOK]: { day: 1, readers: ['sari.0', 'bayu.0'] } },
  };
  const career = addCourtship({ ...dear.career, town, books });
  expect([career.town.spouse, due({ career }), whyNot(career, { type: 'divorce' })]).toEqual(['yusuf', [], undefined]);
  expect(Object.entries(career.town.doors).map(([id, { book }]) => [id, book])).toEqual([
    ['sari', OTHER_BOOK],
    ['bayu', BOOK],
  ]);
});
