import { describe, expect, test } from 'vitest';
import { WEEK_IDS } from '../../src/sim/career/content/weeks.ts';
import { keysOf, sum } from '../../src/sim/table.ts';
import { gamelan } from '../../src/sound/gamelan.ts';
import { outdoors } from '../../src/sound/outdoors.ts';
import { diceOf, times } from '../../src/sound/phrase.ts';
import { PIECES } from '../../src/sound/pieces.ts';
import { RECORDS, record } from '../../src/sound/records.ts';
import { hzOf, MAJOR, read, SLENDRO } from '../../src/sound/tunings.ts';

const NOON = { hour: 12, week: 'school', raining: false, underground: false };

const first = (count, phrases) => times(count, () => phrases.next().value);
const notesOf = (phrases) => phrases.flatMap(({ notes }) => notes);
const voicesOf = (phrases) => [...new Set(notesOf(phrases).map(({ voice }) => voice))].sort();
const played = (source, changes, count = 16) =>
  first(
    count,
    source(() => ({ ...NOON, ...changes }), diceOf(1)),
  );
const beatsIn = (bar) => bar.replace(/[,']/g, '').length;

test('cipher notation is read with its octaves, holds and rests', () => {
  expect(read(SLENDRO, "6,0 5..1'")).toEqual([
    { step: -1, at: 0, length: 1 },
    { step: 3, at: 2, length: 3 },
    { step: 5, at: 5, length: 1 },
  ]);
  expect([4, -3, 5].map((step) => Math.round(hzOf(SLENDRO, step)))).toEqual([460, 173, 532]);
});

describe.each(WEEK_IDS)('the piece for %s', (week) => {
  const { tuning, lines } = PIECES[week];

  test('has whole gong cycles, on keys that its tuning has', () => {
    for (const line of lines) {
      expect(line.split(' ').map(beatsIn)).toEqual([4, 4, 4, 4]);
      expect(line).toMatch(new RegExp(`^[${tuning.keys},'. ]+$`));
      expect(line).not.toMatch(/(^| )\./);
    }
  });

  test('sounds the great gong at the end of each cycle, and only there', () => {
    const hasGong = ({ notes }) => notes.some(({ voice, hz }) => voice === 'gong' && hz < 110);
    expect(played(gamelan, { week }).map(hasGong)).toEqual(times(16, (bar) => bar % 4 === 3));
  });
});

test('the hour chooses the players, and night is slower and sparser than noon', () => {
  const [morning, noon, dusk, night] = [9, 13, 17, 21].map((hour) => played(gamelan, { hour }));
  expect(voicesOf(morning)).toEqual(['gender', 'gong', 'kenong', 'saron']);
  expect(voicesOf(noon)).toContain('gambang');
  expect(voicesOf(dusk)).toEqual(['gender', 'gong', 'kenong', 'suling']);
  expect(night[0].seconds).toBeGreaterThan(noon[0].seconds);
  expect(notesOf(night).length).toBeLessThan(notesOf(noon).length);
});

test('a new week waits for the gong', () => {
  const scene = { ...NOON };
  const phrases = gamelan(() => scene, diceOf(1));
  phrases.next();
  scene.week = 'ramadan';
  const [before, after] = [PIECES.school.beat, PIECES.ramadan.beat];
  expect(first(4, phrases).map(({ seconds }) => seconds / 4)).toEqual([before, before, before, after]);
});

test.each(keysOf(RECORDS))('the %s has whole bars, a chord for each, and an end', (id) => {
  const { tune, chords, backing, beatsInBar } = RECORDS[id];
  expect(tune.split(' ')).toHaveLength(read(MAJOR, chords).length);
  expect([...tune.split(' '), ...backing].filter((bar) => beatsIn(bar) !== beatsInBar)).toEqual([]);
  const seconds = sum([...record(id, diceOf(1))], (phrase) => phrase.seconds);
  expect(seconds).toBeGreaterThan(50);
  expect(seconds).toBeLessThan(130);
});

test.each([
  [{}, []],
  [{ hour: 19 }, ['cricket']],
  [{ hour: 19, raining: true }, ['drop', 'shower']],
  [{ hour: 19, raining: true, underground: true }, []],
])('outdoors, %o sounds as %o', (scene, voices) => {
  expect(voicesOf(played(outdoors, scene))).toEqual(voices);
});
