import type { Happening } from '../sim/career/core/happening.ts';
import { keysOf } from '../sim/table.ts';
import type { Note } from './phrase.ts';
import { hzOf, read, type Tuning } from './tunings.ts';
import type { VoiceId } from './voices.ts';

interface Cue {
  /** Seconds before it may sound again. */
  readonly rests: number;
  /** Seconds for which lesser cues keep quiet. */
  readonly holds: number;
  /** Those with a tune play it in the tuning of the week's music. */
  notes(tuning: Tuning): Note[];
}

/** The line is written on keys 1 to 5, counted from the tuning's lowest. */
function run(tuning: Tuning, voice: VoiceId, line: string, beat: number, level: number): Note[] {
  return read({ ...tuning, keys: '12345' }, line).map(({ step, at }) => ({
    voice,
    at: at * beat,
    hz: hzOf(tuning, step),
    level,
  }));
}

/** The same thing struck at each of these times, more softly each time. */
function taps(voice: VoiceId, level: number, ...moments: number[]): Note[] {
  return moments.map((at, index) => ({ voice, at, level: level * 0.7 ** index }));
}

/** From the greatest to the least. */
const TABLE = {
  triumph: {
    rests: 3,
    holds: 1.5,
    notes: (tuning) => [...run(tuning, 'saron', "451'2'4'2'4'.1''", 0.13, 0.1), ...run(tuning, 'gong', '1,', 0, 0.14)],
  },
  closing: {
    rests: 3,
    holds: 1,
    notes: (tuning) => [...run(tuning, 'kenong', '421', 0.3, 0.12), ...run(tuning, 'gong', '001,,', 0.3, 0.11)],
  },
  dawn: { rests: 2, holds: 1, notes: (tuning) => run(tuning, 'gender', "141'4'", 0.2, 0.11) },
  rightBook: { rests: 0.8, holds: 0.8, notes: (tuning) => run(tuning, 'saron', "1'2'4'1''", 0.1, 0.13) },
  newTitle: {
    rests: 0.5,
    holds: 0.5,
    notes: (tuning) => [...taps('paper', 0.2, 0), ...run(tuning, 'saron', "004'1''", 0.1, 0.1)],
  },
  wrongBook: { rests: 0.5, holds: 0.5, notes: (tuning) => run(tuning, 'gambang', '42', 0.18, 0.12) },
  pages: { rests: 0.4, holds: 0.3, notes: () => taps('paper', 0.3, 0, 0.16) },
  question: { rests: 3, holds: 0.6, notes: (tuning) => run(tuning, 'gambang', "1'4'", 0.14, 0.16) },
  delivery: { rests: 3, holds: 0.4, notes: () => taps('wood', 0.24, 0, 0.17) },
  till: { rests: 1.5, holds: 0.4, notes: () => [...taps('wood', 0.13, 0), ...taps('coin', 0.15, 0.07, 0.13, 0.22)] },
  doorBell: { rests: 4, holds: 0.4, notes: () => taps('bell', 0.11, 0, 0.11, 0.26) },
} satisfies Record<string, Cue>;

export type CueId = keyof typeof TABLE;
export const CUES: Readonly<Record<CueId, Cue>> = TABLE;

const OF_KIND: { readonly [Kind in Happening['kind']]?: CueId } = {
  newLevel: 'triumph',
  achieved: 'triumph',
  closed: 'closing',
  dawned: 'dawn',
  foundTitle: 'newTitle',
  asked: 'question',
  delivered: 'delivery',
  sold: 'till',
  soldHandmade: 'till',
  arrived: 'doorBell',
};

const OF_ADVICE = { fit: 'rightBook', near: 'pages', promised: 'pages', miss: 'wrongBook' } as const;

export function cueOf(happening: Happening): CueId | undefined {
  return happening.kind === 'advised' ? OF_ADVICE[happening.outcome] : OF_KIND[happening.kind];
}

/** Lets through at most one of the cues that are wanted at a moment. The rest are dropped, so none is ever late. */
export function createUsher(): (wanted: readonly (CueId | undefined)[], now: number) => CueId | undefined {
  const playedAt: { [Id in CueId]?: number } = {};
  const ranked = keysOf(CUES);
  return (wanted, now) => {
    for (const id of ranked) {
      const since = now - (playedAt[id] ?? -Infinity);
      if (since < CUES[id].holds) break;
      if (since < CUES[id].rests || !wanted.includes(id)) continue;
      playedAt[id] = now;
      return id;
    }
    return undefined;
  };
}
