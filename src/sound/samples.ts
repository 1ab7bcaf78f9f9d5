import { keysOf } from '../sim/table.ts';
import { diceOf } from './phrase.ts';
import { VOICES, type Voice, type VoiceId } from './voices.ts';

export type Samples = Readonly<Record<VoiceId, AudioBuffer>>;

const sampleRate = 44_100;
const VIBRATO_HZ = 5.3;

function whiteNoise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: 2 * sampleRate, sampleRate });
  const dice = diceOf(1);
  const data = buffer.getChannelData(0);
  for (let index = 0; index < data.length; index++) data[index] = dice() * 2 - 1;
  return buffer;
}

function render({ hz, seconds, attack, overtones, vibrato = 0 }: Voice, noise: AudioBuffer): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, seconds * sampleRate, sampleRate);
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(1, seconds * 0.65).linearRampToValueAtTime(0, seconds);
  fade.connect(context.destination);

  const wobble = new OscillatorNode(context, { frequency: VIBRATO_HZ });
  const cents = wobble.connect(new GainNode(context, { gain: vibrato }));
  if (vibrato) wobble.start();

  for (const [ratio, level, decay, Q] of overtones) {
    const frequency = hz * ratio;
    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(0, 0).linearRampToValueAtTime(level, attack).setTargetAtTime(0, attack, decay);
    envelope.connect(fade);
    if (Q) {
      const hiss = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      hiss.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency, Q })).connect(envelope);
      hiss.start(0, ratio % noise.duration);
    } else {
      const tone = new OscillatorNode(context, { frequency });
      if (vibrato) cents.connect(tone.detune);
      tone.connect(envelope);
      tone.start();
    }
  }
  return context.startRendering();
}

/** Synthesises each voice once, off the main thread. After that a note costs two nodes, however rich it is. */
export async function renderSamples(): Promise<Samples> {
  const noise = whiteNoise();
  const samples: Partial<Record<VoiceId, AudioBuffer>> = {};
  // One at a time, so that a slow phone has no long task.
  for (const id of keysOf(VOICES)) samples[id] = await render(VOICES[id], noise);
  return samples as Samples;
}
