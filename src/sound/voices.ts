/** A multiple of the pitch, its level, and the seconds in which it falls by 9 dB. With a Q, it is a band of noise. */
type Overtone = readonly [ratio: number, level: number, decay: number, q?: number];

export interface Voice {
  readonly hz: number;
  readonly seconds: number;
  readonly attack: number;
  readonly overtones: readonly Overtone[];
  /** In cents. */
  readonly vibrato?: number;
  /** From -1, left, to 1. */
  readonly pan?: number;
}

const harmonics = (levels: number[], decay: number): Overtone[] =>
  levels.map((level, index) => [index + 1, level, decay / Math.sqrt(index + 1)]);

// Bronze is inharmonic, and two overtones a few hertz apart give it the slow beat that players call ombak.
// biome-ignore format: a table
const TABLE = {
  // Its upper overtones are strong, because a phone can't sound the lowest.
  gong: { hz: 76, seconds: 7, attack: 0.03, overtones: [[1, 0.45, 2.6], [1.018, 0.25, 2.6], [2, 0.3, 2], [2.98, 0.2, 1.7], [4.03, 0.14, 1.5], [4.07, 0.08, 1.5], [5.4, 0.1, 1], [7.1, 0.04, 0.6]] },
  kenong: { hz: 400, seconds: 3, attack: 0.008, pan: 0.3, overtones: [[1, 0.7, 0.9], [1.005, 0.2, 0.9], [2.02, 0.14, 0.5], [2.93, 0.06, 0.25], [3.8, 0.03, 0.1]] },
  gender: { hz: 400, seconds: 3.5, attack: 0.006, pan: -0.2, overtones: [[1, 0.7, 1.1], [1.009, 0.22, 1.1], [2.76, 0.14, 0.35], [5.2, 0.04, 0.1]] },
  saron: { hz: 700, seconds: 2.2, attack: 0.003, pan: 0.35, overtones: [[1, 0.7, 0.6], [1.007, 0.2, 0.6], [2.71, 0.16, 0.16], [4.9, 0.06, 0.05]] },
  gambang: { hz: 500, seconds: 0.7, attack: 0.003, pan: 0.4, overtones: [[1, 1, 0.14], [3.1, 0.16, 0.04], [2, 0.4, 0.01, 2]] },
  suling: { hz: 700, seconds: 4.5, attack: 0.14, vibrato: 11, pan: -0.4, overtones: [...harmonics([0.8, 0.12, 0.07], 4), [2, 0.25, 1, 9]] },
  violin: { hz: 500, seconds: 3, attack: 0.06, vibrato: 16, overtones: harmonics([0.55, 0.3, 0.2, 0.1, 0.08, 0.04], 4) },
  guitar: { hz: 260, seconds: 1.5, attack: 0.004, overtones: harmonics([0.5, 0.35, 0.2, 0.12, 0.06], 0.4) },
  bell: { hz: 1840, seconds: 1.2, attack: 0.002, pan: -0.3, overtones: [[1, 0.6, 0.28], [1.004, 0.2, 0.3], [2.32, 0.18, 0.12], [3.9, 0.06, 0.05]] },
  coin: { hz: 2750, seconds: 0.4, attack: 0.001, pan: 0.3, overtones: [[1, 0.5, 0.08], [1.47, 0.3, 0.05], [2.09, 0.2, 0.03]] },
  wood: { hz: 220, seconds: 0.3, attack: 0.002, overtones: [[1, 0.6, 0.05], [2.3, 0.4, 0.03], [4, 1.5, 0.02, 2]] },
  paper: { hz: 2400, seconds: 0.3, attack: 0.07, overtones: [[1, 1, 0.04, 1.2], [0.4, 0.7, 0.06, 1.5]] },
  shower: { hz: 1300, seconds: 5, attack: 1.7, overtones: [[1, 1, 20, 0.8], [0.3, 1.2, 20, 1]] },
  drop: { hz: 1500, seconds: 0.08, attack: 0.001, pan: 0.2, overtones: [[1, 0.3, 0.012], [1.6, 1.5, 0.004, 2]] },
  // Three close overtones beat into the pulses of a chirp.
  cricket: { hz: 4200, seconds: 0.17, attack: 0.04, pan: 0.5, overtones: [[1, 0.5, 1], [1.007, 0.25, 1], [0.993, 0.25, 1]] },
} satisfies Record<string, Voice>;

export type VoiceId = keyof typeof TABLE;
export const VOICES: Readonly<Record<VoiceId, Voice>> = TABLE;
