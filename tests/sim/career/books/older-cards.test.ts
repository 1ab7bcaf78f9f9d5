import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { careerFormat } from '../../../../src/saves/career/format.ts';
import { decode } from '../../../../src/saves/format.ts';
import type { CareerSave } from '../../../../src/sim/career/step.ts';
import { fixture } from '../../../support/fixtures.ts';

const names = readdirSync('tests/fixtures/careers');

function opened(name) {
  const save = fixture(`careers/${name}`).saves.career;
  return { before: save.state.career, after: (decode(careerFormat, save) as { state: CareerSave }).state.career };
}

test.each(names)('%s has a card in each title that it shows to have been recommended well, and in no other', (name) => {
  const { after } = opened(name);
  const { books, home, villages, year } = after;
  const annals = [year.annals, ...(year.lastYear ? [year.lastYear.annals] : [])];
  const notes = [
    ...books.notes,
    ...home.chest.notes,
    ...(year.lastYear?.notes ?? []),
    ...annals.flatMap((one) => one.bestAdvice ?? []),
  ];
  const shown = [
    ...notes.map(({ title }) => title),
    ...Object.values(villages.delivered).flat(),
    ...annals.flatMap(({ recommended }) => Object.keys(recommended)),
  ];
  expect(new Set(Object.keys(books.cards))).toEqual(new Set(shown));
  expect(books.known).toEqual(expect.arrayContaining(shown));
  for (const note of notes) {
    const { day, readers } = books.cards[note.title];
    expect(notes).toContainEqual(expect.objectContaining({ title: note.title, ask: readers[0] }));
    expect(day).toBeLessThanOrEqual(Math.min(note.day, after.day));
  }
});

test('a keen career keeps the names that its guest book still has, and its loyal readers', () => {
  const { before, after } = opened('keen-evening47.json');
  const signers = Object.values(after.books.cards).map(({ readers }) => readers[0]);
  expect(new Set(signers.map((signer) => signer === null))).toEqual(new Set([true, false]));
  expect(signers.length).toBeGreaterThan(40);
  expect(JSON.stringify(before)).toContain(`"loyalReaders":${after.books.loyalReaders},`);
});
