import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { PORTABLES } from '../../src/modes/portable.ts';
import { openDatabase } from '../../src/saves/database.ts';
import { rescueSaves, storedSaves } from '../../src/saves/rescue.ts';

const save = (state, format = 1) => ({ format, state, revision: 4, writer: 9 });

async function rescuedFrom(entries) {
  globalThis.indexedDB = new IDBFactory();
  await openDatabase().change([], (_, put) => {
    for (const [key, value] of Object.entries(entries)) put(key, value);
  });
  return storedSaves();
}

test('it takes the format and state of each mode, and nothing else', async () => {
  const stored = { history: save({ runs: [1] }), career: save({ day: 3 }, 3), language: 'en', other: save({}) };
  expect(await rescuedFrom(stored)).toEqual({
    saves: { history: { format: 1, state: { runs: [1] } }, career: { format: 3, state: { day: 3 } } },
    lacks: [],
  });
});

test('it takes every mode that the export does', async () => {
  const keys = PORTABLES.map(({ mode }) => mode.format.key);
  const { saves } = await rescuedFrom(Object.fromEntries(keys.map((key) => [key, save({})])));
  expect(Object.keys(saves)).toEqual(keys);
});

test('a history in volumes becomes one list, oldest first, and a volume that is gone is owned up to', async () => {
  const stored = {
    history: save({ volumes: ['z', 'gone', 'a'], runs: [5] }, 2),
    'volume:a': save({ runs: [3, 4] }),
    'volume:z': save({ runs: [1, 2] }),
    'volume:unlisted': save({ runs: [9] }),
  };
  expect(await rescuedFrom(stored)).toEqual({
    saves: { history: { format: 1, state: { runs: [1, 2, 3, 4, 5] } } },
    lacks: ['history'],
  });
});

test('the spare stands in for what is not a save', async () => {
  const stored = { replay: null, 'replay:spare': save({ boards: [] }), challenge: 'lost' };
  expect(await rescuedFrom(stored)).toEqual({
    saves: { replay: { format: 1, state: { boards: [] } } },
    lacks: ['challenge'],
  });
});

test('with no database there is nothing to download', async () => {
  globalThis.indexedDB = undefined;
  expect(await rescueSaves()).toBe(false);
});
