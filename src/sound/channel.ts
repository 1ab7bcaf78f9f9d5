import type { Note } from './phrase.ts';
import type { Samples } from './samples.ts';
import { VOICES, type VoiceId } from './voices.ts';

export interface Channel {
  play(notes: readonly Note[], start: number): void;
  /** Fades out for good, with all that was scheduled. */
  fade(): void;
}

const DAMPING = 0.07;
/** After this many of its time constants, a fade can't be heard. */
const FADED = 7;

/** A gramophone's horn has neither bass nor treble. */
const HORN: readonly BiquadFilterOptions[] = [
  { type: 'highpass', frequency: 200 },
  { type: 'lowpass', frequency: 2800 },
];

export function openChannel(context: BaseAudioContext, samples: Samples, throughHorn = false): Channel {
  const volume = new GainNode(context);
  let last: AudioNode = volume;
  if (throughHorn) for (const filter of HORN) last = last.connect(new BiquadFilterNode(context, filter));
  last.connect(context.destination);

  const seats: { [Id in VoiceId]?: AudioNode } = {};
  function seatOf(voice: VoiceId): AudioNode {
    seats[voice] ??= new StereoPannerNode(context, { pan: throughHorn ? 0 : (VOICES[voice].pan ?? 0) });
    seats[voice].connect(volume);
    return seats[voice];
  }

  return {
    play(notes, start) {
      for (const { voice, at, hz, level, lasts } of notes) {
        const playbackRate = hz ? hz / VOICES[voice].hz : 1;
        const source = new AudioBufferSourceNode(context, { buffer: samples[voice], playbackRate });
        const hand = new GainNode(context, { gain: level });
        source.connect(hand).connect(seatOf(voice));
        source.start(start + at);
        if (!lasts) continue;
        hand.gain.setTargetAtTime(0, start + at + lasts, DAMPING);
        source.stop(start + at + lasts + FADED * DAMPING);
      }
    },
    fade: () => void volume.gain.setTargetAtTime(0, context.currentTime, DAMPING),
  };
}
