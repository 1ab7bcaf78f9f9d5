import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspectText } from '../../src/modes/transfer.ts';
import { writeExport } from '../../src/saves/export-file.ts';
import { MAX_IMPORT_BYTES, readExport } from '../../src/saves/import-file.ts';
import { tenDayFormat } from '../../src/saves/ten-day.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';
import { anyGame } from '../support/ten-day.ts';

const exported = fixtureText('saves/export-1.json');
const indented = JSON.stringify(JSON.parse(exported), null, 2);
const states = new Map([
  ['ten-day', fixture('saves/ten-day-1.json').state],
  ['history', { ...fixture('saves/history-1.json').state, volumes: [] }],
]);

const wrapped = (text, width) => text.replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
const curled = (text) => text.replace(/"([^"]*)"/g, '“$1”');
const changed = (change) => JSON.stringify({ ...JSON.parse(exported), ...change });

test.each([
  ['as it was written', exported],
  ['with a byte-order mark', `\ufeff${exported}`],
  ['re-indented, with CRLF', indented.replaceAll('\n', '\r\n')],
  ['re-indented, among words', `Ini ya:\n${indented}\nMakasih`],
  ['with a chat’s line breaks', wrapped(exported, 37)],
  ['with curly quotes', curled(exported)],
  ['among words and braces', `[25/12] Sari: simpananku :-{ "ini" ${exported} sudah {ya}?`],
])('an export opens whole %s', (_, content) => {
  expect(inspectText(content)).toEqual({
    ok: true,
    states,
    earlier: [],
    lacks: [],
    exportedAt: new Date('2026-12-25T03:00Z'),
  });
});

test.each([
  ['empty', ' \n'],
  ['empty', changed({ saves: {} })],
  ['cutOff', exported.slice(0, 900)],
  ['cutOff', exported.slice(0, 12)],
  ['cutOff', exported.slice(200)],
  ['foreign', '{"name":"another game"}'],
  ['foreign', '\x89PNG\0\0\0\r'],
  ['tooLarge', exported.padEnd(MAX_IMPORT_BYTES + 1)],
  ['tooDeep', '['.repeat(5_000_000)],
  ['tooDeep', `Ini 5" {"app":"toko-buku-senja","saves":${'['.repeat(100)}${']'.repeat(100)}}`],
  ['damaged', changed({ saves: { history: fixture('saves/history-2.json') } })],
  ['newer', changed({ format: 2 })],
  ['newer', changed({ saves: { 'ten-day': { format: 99, state: {} } } })],
  ['newer', changed({ saves: { 'a-mode-to-come': { format: 1, state: {} } } })],
  ['damaged', exported.replace('"cash":', '"cash":1')],
])('is refused as %s (%#)', (reason, content) => {
  expect(inspectText(content)).toMatchObject({ ok: false, reason });
});

test('whatever was typed survives a chat app', () => {
  fc.assert(
    fc.property(anyGame, fc.integer({ min: 1, max: 200 }), (state, width) => {
      const text = writeExport({ 'ten-day': { format: 1, state } }, new Date(0));
      expect(readExport(`Halo ${wrapped(curled(text), width)} dah`, [tenDayFormat]).states.get('ten-day')).toEqual(
        state,
      );
    }),
  );
});

test('a damaged save that JSON cannot hold is still exported', () => {
  const save = { big: 7n };
  save.self = save;
  expect(JSON.parse(writeExport({ odd: save }, new Date(0))).saves).toEqual({ odd: { big: '7', self: null } });
});

test('a damaged save is refused with the name of its wrong field', () => {
  const career = fixture('saves/career-3.json');
  career.state.career.shelves[1].markup = -1;
  expect(inspectText(changed({ saves: { career } })).field).toBe('career.career.shelves.1.markup');
});
