import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../src/sim/career/actions.ts';
import {
  APPROACHES,
  ENCOUNTERS,
  ENVELOPES,
  HIDDEN_PLACES,
  oreAt,
} from '../../../src/sim/career/content/mine-levels.ts';
import { RIDDLES } from '../../../src/sim/career/content/riddles.ts';
import { FIRST_TABLE, titleHas } from '../../../src/sim/career/content/titles.ts';
import { easyLevels } from '../../../src/sim/career/mine/digging.ts';
import { encounterAt, oddsOf } from '../../../src/sim/career/mine/odds.ts';
import { undergroundText as english } from '../../../src/text/en/career/underground.ts';
import { undergroundText } from '../../../src/text/id/career/underground.ts';
import { after } from '../../support/career.ts';
import { amended, established, nights } from '../../support/town.ts';

const at = (depth, tools = [], tries = 0) => amended(established, { home: { tools }, mine: { depth, tries } });
const depths = Array.from({ length: 100 }, (_, depth) => depth);

test('ore changes at levels 20, 50 and 80', () => {
  expect([19, 20, 49, 50, 79, 80].map(oreAt)).toEqual(['copper', 'iron', 'iron', 'gold', 'gold', 'diamond']);
});

test.each(APPROACHES)('the odds shown for the %s way are the odds rolled, and tools raise them', (approach) => {
  const odds = oddsOf(at(30).career, approach);
  const tries = Array.from({ length: 3000 }, (_, tried) => after(at(30, [], tried), [{ type: 'descend', approach }]));
  expect(Math.abs(tries.filter(({ career }) => career.mine.depth === 31).length / 30 - odds)).toBeLessThan(3);
  expect(oddsOf(at(30, ['rope', 'lantern', 'copperPick']).career, approach)).toBeGreaterThan(odds);
});

test('each encounter’s weakness has the better odds, and the harder ones lie deeper', () => {
  const met = depths.map((depth) => ENCOUNTERS[encounterAt(at(depth).career)]);
  for (const depth of depths) {
    const [careful, bold] = APPROACHES.map((approach) => oddsOf(at(depth).career, approach));
    expect(careful > bold ? 'careful' : 'bold').toBe(met[depth].weakness);
  }
  const difficulties = met.map(({ difficulty }) => difficulty);
  expect(Math.max(...difficulties.slice(0, 9))).toBeLessThan(Math.min(...difficulties.slice(75)));
});

test('every fifth level above the bottom has something written or found', () => {
  const levels = [...ENVELOPES, ...Object.values(HIDDEN_PLACES)].sort((a, b) => a - b);
  expect(levels).toEqual(depths.filter((level) => level && level % 5 === 0));
  for (const { envelopes } of [undergroundText, english]) expect(envelopes.parts).toHaveLength(ENVELOPES.length);
});

test('easy levels are passed together, for less energy, but never past something to see', () => {
  const geared = (depth) => at(depth, ['goldLantern', 'diamondPick', 'ironLadder']);
  const { career } = after(geared(0), [{ type: 'stroll' }]);
  expect([career.mine.depth, career.home.energy, career.home.store, career.books.loyalReaders]).toEqual([
    5,
    58,
    { copper: 5 },
    1,
  ]);
  expect([easyLevels(career), whyNot(career, { type: 'stroll' })]).toEqual([1, 'notEasy']);
  expect(whyNot(at(80).career, { type: 'stroll' })).toBe('notEasy');
});

test('once a day, the right book gets past anything, and the wrong one doesn’t', () => {
  for (const depth of depths) {
    const { book } = ENCOUNTERS[encounterAt(at(depth).career)];
    const read = (isRight) => ({
      type: 'readAloud',
      title: FIRST_TABLE.find((title) => titleHas(title, book) === isRight),
    });
    const [passed, failed] = [true, false].map((isRight) => after(at(depth), [read(isRight)]).career);
    expect([passed.mine.depth, failed.mine.depth, whyNot(failed, read(true))]).toEqual([depth + 1, depth, 'onceADay']);
  }
});

describe('hidden places', () => {
  const explorer = amended(at(90), { home: { keepsakes: Object.keys(HIDDEN_PLACES) } });
  const solve = (place) => ({ type: 'solve', place, answer: RIDDLES[place].answer });

  test.each([
    ['grove', 'Angin Bulan Bintang', 'Wind Moon Stars'],
    ['catacombs', 'Karto Darmo Sastro Lim', 'Karto Darmo Sastro Lim'],
    ['bones', '3 5 2', '3 5 2'],
    ['bunker', 'buka tiap pagi', 'open every morning'],
  ])('the %s’s answer is the one that its clues give', (place, ...answers) => {
    const inWords = ({ riddles }) => RIDDLES[place].answer.map((choice) => riddles[place].choices[choice]).join(' ');
    expect([undergroundText, english].map(inWords)).toEqual(answers);
    expect(whyNot(established.career, solve(place))).toBe('noSuchThing');
    expect(whyNot(explorer.career, { ...solve(place), answer: [0, 0, 0] })).toBe('wrongAnswer');
    expect(whyNot(after(explorer, [solve(place)]).career, solve(place))).toBe('alreadyOwned');
  });

  test('the grove’s cards show the children’s books, and the bunker’s every book', () => {
    const learnt = (place) => after(explorer, [solve(place), { type: 'readCards', place }]).career.books.learnt;
    expect(learnt('grove')).toEqual(['sleepyBuffalo', 'potBand', 'hermitCrab']);
    expect(learnt('bunker')).toEqual(explorer.career.books.known);
  });

  test('the bunker’s suit helps below it, and its shower works once a day', () => {
    const { weakness } = ENCOUNTERS[encounterAt(explorer.career)];
    expect(oddsOf(after(explorer, [solve('bunker')]).career, weakness) - oddsOf(explorer.career, weakness)).toBe(10);
    const shower = { type: 'shower' };
    const clean = after(explorer, [shower]);
    expect([clean.career.home.mood, whyNot(clean.career, shower)]).toEqual([58, 'onceADay']);
    expect(whyNot(after(clean, nights(1)).career, shower)).toBeUndefined();
  });
});
