// Runs in the browser: renders each of the game's sounds offline, and measures it.
import { WEEK_IDS } from '../../../src/sim/career/content/weeks.ts';
import { keysOf } from '../../../src/sim/table.ts';
import { openChannel } from '../../../src/sound/channel.ts';
import { CUES, createUsher } from '../../../src/sound/cues.ts';
import { gamelan } from '../../../src/sound/gamelan.ts';
import { outdoors } from '../../../src/sound/outdoors.ts';
import { diceOf, type Phrase, times } from '../../../src/sound/phrase.ts';
import { RECORDS, record } from '../../../src/sound/records.ts';
import { renderSamples, type Samples } from '../../../src/sound/samples.ts';
import type { Scene } from '../../../src/sound/scene.ts';
import { SLENDRO } from '../../../src/sound/tunings.ts';

const RATE = 44_100;

interface Track {
  phrases: Iterable<Phrase>;
  horn?: boolean;
}

interface Take {
  kind: 'effect' | 'outdoors' | 'music' | 'everything';
  name: string;
  seconds: number;
  tracks: Track[];
}

const at = (changes: Partial<Scene>) => (): Scene => ({
  hour: 12,
  week: 'school',
  raining: false,
  underground: false,
  ...changes,
});
const music = (changes: Partial<Scene>): Track => ({ phrases: gamelan(at(changes), diceOf(1)) });
const weather = (changes: Partial<Scene>): Track => ({ phrases: outdoors(at(changes), diceOf(1)) });
const disc = (id): Track => ({ phrases: record(id, diceOf(1)), horn: true });

/** Every cue is wanted twelve times a second, the least first: far more than a shop can do. */
function bedlam(): Track {
  const usher = createUsher();
  const ids = keysOf(CUES).reverse();
  const phrases = times(240, (tick) => {
    const id = usher([ids[tick % ids.length]], tick / 12);
    return { notes: id ? CUES[id].notes(SLENDRO) : [], seconds: 1 / 12 };
  });
  return { phrases };
}

export function takes(): Take[] {
  const take = (kind: Take['kind'], name: string, seconds: number, ...tracks: Track[]) => ({
    kind,
    name,
    seconds,
    tracks,
  });
  // Long enough for the gong, and the weeks take turns at the four parts of the day.
  const hours = [9, 13, 17, 21];
  return [
    ...keysOf(CUES).map((id) => take('effect', id, 3, { phrases: [{ notes: CUES[id].notes(SLENDRO), seconds: 3 }] })),
    take('outdoors', 'rain', 12, weather({ raining: true })),
    take('outdoors', 'insects', 12, weather({ hour: 20 })),
    ...WEEK_IDS.map((week, index) =>
      take('music', `${week} at ${hours[index % 4]}`, 22, music({ week, hour: hours[index % 4] })),
    ),
    ...keysOf(RECORDS).map((id) => take('music', id, 14, disc(id))),
    take('everything', 'everything', 20, music({}), weather({ raining: true }), bedlam()),
  ];
}

export function render({ seconds, tracks }: Take, samples: Samples): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  for (const { phrases, horn } of tracks) {
    const channel = openChannel(context, samples, horn);
    let start = 0;
    for (const phrase of phrases) {
      channel.play(phrase.notes, start);
      start += phrase.seconds;
      if (start >= seconds) break;
    }
  }
  return context.startRendering();
}

/** The sound below 300 Hz, which a phone's speaker loses, and above 6 kHz, where it would be shrill. */
async function edgesOf(buffer: AudioBuffer): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, buffer.length, RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  const merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
  // A Q of -3 dB makes the filter flat.
  source.connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: 300, Q: -3 })).connect(merger, 0, 0);
  source.connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 6000, Q: -3 })).connect(merger, 0, 1);
  merger.connect(context.destination);
  source.start();
  return context.startRendering();
}

function power(data: Float32Array): number {
  let total = 0;
  for (let index = 0; index < data.length; index++) total += data[index] * data[index];
  return total / data.length;
}

const decibels = (ofPower: number): number => Math.round(100 * Math.log10(ofPower)) / 10;

async function measure(buffer: AudioBuffer) {
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const mono = new Float32Array(left.length);
  let peak = 0;
  for (let index = 0; index < mono.length; index++) {
    mono[index] = (left[index] + right[index]) / 2;
    peak = Math.max(peak, Math.abs(left[index]), Math.abs(right[index]));
  }
  const window = 0.4 * RATE;
  const moments = times(Math.floor((4 * mono.length) / window) - 3, (index) =>
    power(mono.subarray((index * window) / 4, (index * window) / 4 + window)),
  );
  const edges = await edgesOf(buffer);
  const [bass, treble] = [0, 1].map((band) => Math.round((100 * power(edges.getChannelData(band))) / power(mono)));
  return { peak: decibels(peak ** 2), loudest: decibels(Math.max(...moments)), bass, treble };
}

/** Levels are in dB of full scale: the highest sample, and the loudest 0.4 s. Bands are in per cent of the power. */
export async function measureAll() {
  const samples = await renderSamples();
  const rows = [];
  for (const take of takes())
    rows.push({ kind: take.kind, name: take.name, ...(await measure(await render(take, samples))) });
  return rows;
}
