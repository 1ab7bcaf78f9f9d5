import { pick } from '../sim/luck.ts';
import type { Dice, Note, Phrases } from './phrase.ts';
import { PIECES } from './pieces.ts';
import type { Scene } from './scene.ts';
import { hzOf, read, type Tuning } from './tunings.ts';
import type { VoiceId } from './voices.ts';

/** Who plays around the core melody. */
interface Mood {
  /** Stretches the beat. */
  readonly pace: number;
  readonly ornament: VoiceId;
  /** The share of the passing notes that are played. */
  readonly busy: number;
  /** The chance that the flute joins a bar. */
  readonly flute: number;
}

const MORNING: Mood = { pace: 1.04, ornament: 'saron', busy: 0.6, flute: 0 };
const MIDDAY: Mood = { pace: 1, ornament: 'gambang', busy: 0.95, flute: 0.15 };
const DUSK: Mood = { pace: 1.12, ornament: 'gender', busy: 0.65, flute: 0.8 };
const NIGHT: Mood = { pace: 1.28, ornament: 'gender', busy: 0.2, flute: 0.3 };

function moodAt(hour: number): Mood {
  if (hour < 16) return hour < 11 ? MORNING : MIDDAY;
  return hour < 19 ? DUSK : NIGHT;
}

const OCTAVE = 5;
const BEATS = 4;
/** How long each beat of a piece's last bar is: it slows down into the gong. */
const SLOWING = 1.3;
const REST_SECONDS = 12;

/** Four half beats that lead through one note of the melody to the next. */
function figure(from: number, to: number, dice: Dice): number[] {
  return pick(
    [
      [to, from, from, to],
      [from + 1, from, to + 1, to],
      [from - 1, from, to - 1, to],
      [to, from, to + 1, to],
    ],
    dice(),
  );
}

/** One bar, timed in beats. `place` is its place in the gong's cycle, from 0 to 3. */
function bar(tuning: Tuning, line: string, place: number, mood: Mood, dice: Dice): Note[] {
  const notes: Note[] = [];
  function strike(voice: VoiceId, step: number, at: number, level: number, lasts?: number): void {
    // No hand is exact.
    notes.push({ voice, hz: hzOf(tuning, step), at: at + dice() * 0.02, level: level * (0.85 + dice() * 0.3), lasts });
  }

  const melody: number[] = [];
  for (const { step, at, length } of read(tuning, line)) {
    // Each key is damped as the next is struck.
    strike('gender', step, at + 0.5, 0.056, length);
    melody.push(...Array<number>(length).fill(step));
  }
  const [first = 0, second = 0, third = 0, goal = 0] = melody;
  const last = BEATS - 0.5;

  [...figure(first, second, dice), ...figure(third, goal, dice)].forEach((step, half) => {
    if (half % 4 === 3 || dice() < mood.busy) strike(mood.ornament, step + OCTAVE, half / 2, 0.027, 0.6);
  });
  if (dice() < mood.flute) {
    strike('suling', second + OCTAVE, 1.6, 0.018, 0.9);
    strike('suling', goal + OCTAVE + 1, 2.6, 0.016, 0.5);
    strike('suling', goal + OCTAVE, 3.2, 0.02, 1.6);
  }

  // The ketawang cycle: kenong at each half, kempul between the two, and the great gong at the end.
  const key = ((goal % OCTAVE) + OCTAVE) % OCTAVE;
  if (place % 2) strike('kenong', key, last, 0.03);
  if (place === 2) strike('gong', key - OCTAVE, last, 0.032);
  if (place === 3) strike('gong', key - (key > 1 ? 3 : 2) * OCTAVE, last + 0.06, 0.08);
  return notes;
}

/** The week's piece, a bar at a time, for ever. The hour is heard from the next bar, and a new week after the next gong. */
export function* gamelan(scene: () => Scene, dice: Dice): Phrases {
  for (;;) {
    const { week } = scene();
    const { tuning, beat, lines } = PIECES[week];
    const [opening, answer, high, home] = lines;
    const form = pick(
      [
        [opening, answer, opening, answer, high, home],
        [opening, answer, high, home],
        [opening, home, high, answer, high, home],
      ],
      dice(),
    );
    for (const [cycle, line] of form.entries()) {
      if (scene().week !== week) break;
      for (const [place, written] of line.split(' ').entries()) {
        const mood = moodAt(scene().hour);
        const isLast = cycle === form.length - 1 && place === 3;
        const seconds = beat * mood.pace * (isLast ? SLOWING : 1);
        const notes = bar(tuning, written, place, mood, dice).map((note) => ({
          ...note,
          at: note.at * seconds,
          lasts: note.lasts && note.lasts * seconds,
        }));
        // Music that never stops wears out sooner.
        yield { notes, seconds: BEATS * seconds + (isLast ? REST_SECONDS : 0) };
      }
    }
  }
}
