import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { fixture } from '../support/fixtures.ts';

const CONTENT = '../../src/sim/career/content';
const isCareer = (name) => name.startsWith('career-');
const CAREERS = [
  ...readdirSync('tests/fixtures/saves')
    .filter(isCareer)
    .map((name) => [name, fixture(`saves/${name}`)]),
  ...readdirSync('tests/fixtures/careers').map((name) => [name, fixture(`careers/${name}`).saves.career]),
];

/** By a sixteenth. A whole number stays whole and moves by one at least, but none is taken below zero. */
function nudged(number, direction) {
  const by = Math.abs(number) / 16;
  const moved = number + direction * (Number.isInteger(number) ? Math.max(1, Math.round(by)) : by);
  return number >= 0 ? Math.max(0, moved) : moved;
}

/** Minutes in an hour, a request's place in its chain and the mine's first level are facts, not tuning. */
const isFact = (key, value) => ['HOUR', 'STEPS', 'step'].includes(key) || (key === 'from' && value === 1);

/** In place, so that any module which shares a table with Karier is changed with it. */
function tune(table, direction, tuned) {
  if (tuned.has(table)) return table;
  tuned.add(table);
  for (const [key, value] of Object.entries(table)) {
    if (isFact(key, value)) continue;
    if (Number.isFinite(value)) table[key] = nudged(value, direction);
    else if (typeof value === 'object' && value) tune(value, direction, tuned);
  }
  return table;
}

/** The game, loaded afresh on content in which every number has moved. */
async function tunedGame(direction) {
  const paths = readdirSync('src/sim/career/content', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `${CONTENT}/${name}`);
  for (const path of paths) vi.doUnmock(path);
  vi.resetModules();
  const modules = [];
  for (const path of paths) modules.push({ ...(await import(path)) });
  const tuned = new Set();
  for (const [index, path] of paths.entries()) {
    const exports = tune(modules[index], direction, tuned);
    vi.doMock(path, () => exports);
  }
  return {
    ...(await import('../../src/sim/career/content/settings.ts')),
    ...(await import('../../src/modes/portable.ts')),
    ...(await import('../../src/saves/format.ts')),
    ...(await import('../../src/saves/career/format.ts')),
    ...(await import('../../src/sim/career/actions.ts')),
    ...(await import('../../scripts/balance/hand.ts')),
    ...(await import('../../scripts/balance/players.ts')),
  };
}

describe.each([
  ['lowered', -1, 150],
  ['raised', 1, 170],
])('with every number in Karier’s content %s', (_, direction, topMarkup) => {
  let game: object;
  beforeAll(async () => {
    game = await tunedGame(direction);
  }, 120_000);

  test.each(['ten-day', 'history', 'replay', 'challenge'])('a %s save is whole', (key) => {
    const { format } = game.PORTABLES.find(({ mode }) => mode.format.key === key).mode;
    expect(game.decode(format, fixture(`saves/${key}-1.json`)).kind).toBe('good');
  });

  test.each(CAREERS)('%s opens, and plays a day of which each moment can be saved', (_, stored) => {
    const { decode, careerFormat, handOn, playDay, KEEN } = game;
    const { kind, fault, state } = decode(careerFormat, stored);
    expect([kind, fault]).toEqual(['good', undefined]);
    const hand = handOn(state.career, (career) => expect(careerFormat.schema({ ...state, career })).toBeUndefined());
    const player = { ...KEEN, looksEvery: 15 };
    playDay(hand, player);
    expect(hand.try({ type: 'sleep' })).toBe(true);
    playDay(hand, player);
    expect(hand.career.report.day).toBe(state.career.day + 1);
    expect(hand.career.report.tally.served).toBeGreaterThan(0);
  });

  test(`a markup of 160 is kept, while the rules now stop at ${topMarkup}`, () => {
    const stored = fixture('saves/career-7.json');
    stored.state.career.shelves[0].markup = 160;
    const { career } = game.decode(game.careerFormat, stored).state;
    const { state } = game.perform(career, { type: 'setMarkup', shelf: 'novel', markup: 999 });
    expect([career.shelves[0].markup, state.shelves[0].markup]).toEqual([160, topMarkup]);
  });
});
