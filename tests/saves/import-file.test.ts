import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspectFile, inspectText } from '../../src/engine/transfer.ts';
import { writeExport } from '../../src/saves/export-file.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';
import { anyGame } from '../support/ten-day.ts';

const exported = fixtureText('saves/export-1.json');
const indented = JSON.stringify(JSON.parse(exported), null, 2);
const states = new Map(['ten-day', 'history'].map((key) => [key, fixture(`saves/${key}-1.json`).state]));

const wrapped = (text, width) => text.replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
const curled = (text) => text.replace(/"([^"]*)"/g, '“$1”');
const changed = (change) => JSON.stringify({ ...JSON.parse(exported), ...change });

test.each([
  ['as it was written', exported],
  ['with a byte-order mark', `\ufeff${exported}`],
  ['re-indented, with CRLF', indented.replaceAll('\n', '\r\n')],
  ['re-indented, among words', `Ini ya:\n${indented}\nMakasih`],
  ['as UTF-16 LE', Buffer.from(`\ufeff${exported}`, 'utf16le')],
  ['as UTF-16 BE', Buffer.from(`\ufeff${exported}`, 'utf16le').swap16()],
  ['as UTF-16 with no mark', Buffer.from(exported, 'utf16le')],
  ['with a chat’s line breaks', wrapped(exported, 37)],
  ['with curly quotes', curled(exported)],
  ['among words and braces', `[25/12] Sari: simpananku :-{ "ini" ${exported} sudah {ya}?`],
])('an export opens whole %s', async (_, content) => {
  expect(await inspectFile(new Blob([content]))).toEqual({
    ok: true,
    states,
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
  ['foreign', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13])],
  ['tooLarge', exported.padEnd(5 * 1024 * 1024 + 1)],
  ['newer', changed({ format: 2 })],
  ['newer', changed({ saves: { 'ten-day': { format: 99, state: {} } } })],
  ['newer', changed({ saves: { 'a-mode-to-come': { format: 1, state: {} } } })],
  ['damaged', exported.replace('"cash":', '"cash":1')],
])('is refused as %s (%#)', async (reason, content) => {
  expect(await inspectFile(new Blob([content]))).toEqual({ ok: false, reason });
});

test('whatever was typed survives a chat app', () => {
  fc.assert(
    fc.property(anyGame, fc.integer({ min: 1, max: 200 }), (state, width) => {
      const text = writeExport({ 'ten-day': { format: 1, state } }, new Date(0));
      expect(inspectText(`Halo ${wrapped(curled(text), width)} dah`).states.get('ten-day')).toEqual(state);
    }),
  );
});

test('a damaged save that JSON cannot hold is still exported', () => {
  const save = { big: 7n };
  save.self = save;
  expect(JSON.parse(writeExport({ odd: save }, new Date(0))).saves).toEqual({ odd: { big: '7', self: null } });
});
