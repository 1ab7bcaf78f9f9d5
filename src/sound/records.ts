import { type Dice, type Note, type Phrases, times } from './phrase.ts';
import { hzOf, MAJOR, read } from './tunings.ts';
import type { VoiceId } from './voices.ts';

interface Disc {
  /** In seconds. */
  readonly beat: number;
  readonly beatsInBar: number;
  /** Multiplies every pitch. */
  readonly key: number;
  readonly tune: string;
  /** The root of each bar's chord. */
  readonly chords: string;
  /** A bar for each guitar, written as if the chord were on 1. */
  readonly backing: readonly string[];
}

const TABLE = {
  keroncong: {
    beat: 0.32,
    beatsInBar: 8,
    key: 1.5,
    tune: "0345..65 3...0123 4.6.1'.76 5.....00 0234..54 2...07,12 3.5.6532 3.....00 0461'..2'1' 6...0671' 5.3.5.1'7 6.....00 0246..54 2.5.4.7,. 1.3.5.32 1.....00",
    chords: '1145551144162511',
    backing: ['1,..3,5,.3,5,', '10311031', '05050505'],
  },
  waltz: {
    beat: 0.24,
    beatsInBar: 6,
    key: 4 / 3,
    tune: "5,.1.3. 5...65 4.2.6,. 4...32 7,.2.5. 4..32. 3.5.3. 1...00 6.1'.6. 5...3. 4.6.1'. 5...34 6.4.2. 5.4.7,. 1.3.2. 1...00",
    chords: '1122551163412511',
    backing: ['1,...00', '003030', '005050'],
  },
  joget: {
    beat: 0.18,
    beatsInBar: 6,
    key: 5 / 3,
    tune: "1233.3 5.3432 2.25.4 2..000 7,122.2 4.2212 3.56.5 3..000 4566.6 1'.6654 3455.5 5.3123 2345.4 2.17,.2 1.35.3 1..000",
    chords: '1155551144115511',
    backing: ['1,..5,.5,', '031031', '005005'],
  },
} satisfies Record<string, Disc>;

export type RecordId = keyof typeof TABLE;
export const RECORDS: Readonly<Record<RecordId, Disc>> = TABLE;

/** The tune goes round once for each. */
const SOLOISTS: readonly VoiceId[] = ['violin', 'suling', 'violin'];
const CRACKLES_IN_BAR = 4;
const LEAD_IN_SECONDS = 1;

/** One side of a record, a bar at a time, from the drop of the needle. */
export function* record(id: RecordId, dice: Dice): Phrases {
  const { beat, beatsInBar, key, tune, chords, backing } = RECORDS[id];
  const seconds = beat * beatsInBar;
  const crackle = (): Note[] =>
    times(CRACKLES_IN_BAR, () => ({ voice: 'drop', at: dice() * seconds, hz: 2600, level: dice() * 0.04 }));
  const part = (voice: VoiceId, line: string, from: number, level: number): Note[] =>
    read(MAJOR, line).map(({ step, at, length }) => ({
      voice,
      at: at * beat + dice() * 0.012,
      hz: hzOf(MAJOR, from + step) * key,
      level,
      lasts: length * beat - 0.04,
    }));

  yield { notes: crackle(), seconds: LEAD_IN_SECONDS };
  const roots = read(MAJOR, chords);
  for (const soloist of SOLOISTS) {
    for (const [index, line] of tune.split(' ').entries()) {
      const root = roots[index]?.step ?? 0;
      // The higher chords are played an octave down, to stay under the tune.
      const guitars = backing.flatMap((each) => part('guitar', each, root > 1 ? root - 7 : root, 0.055));
      const closes = index === roots.length - 1;
      const played = closes ? part('guitar', '1,...', 0, 0.08) : guitars;
      yield { notes: [...part(soloist, line, 0, 0.07), ...played, ...crackle()], seconds };
    }
  }
  yield { notes: crackle(), seconds };
}
