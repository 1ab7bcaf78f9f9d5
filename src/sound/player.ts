import type { Happening } from '../sim/career/core/happening.ts';
import { type Channel, openChannel } from './channel.ts';
import { CUES, type CueId, createUsher, cueOf } from './cues.ts';
import { gamelan } from './gamelan.ts';
import { outdoors } from './outdoors.ts';
import { diceOf, type Phrases } from './phrase.ts';
import { PIECES } from './pieces.ts';
import { type RecordId, record } from './records.ts';
import { renderSamples } from './samples.ts';
import type { Scene } from './scene.ts';

type Stop = () => void;

export interface Player {
  playGamelan(): Stop;
  playRecord(id: RecordId, onEnd: () => void): Stop;
  playOutdoors(): Stop;
  react(happened: readonly Happening[]): void;
  turnPages(): void;
}

/** A phrase is scheduled this many seconds early, so that a busy screen can't make the music stumble. */
const AHEAD = 0.8;
const SOON = 0.05;

/** Waits by the context's own clock and not by a timer, so nothing runs while the context is suspended. */
function perform(context: AudioContext, channel: Channel, phrases: Phrases, onEnd?: () => void): Stop {
  const alarms = new GainNode(context, { gain: 0 });
  alarms.connect(context.destination);
  let alarm: ConstantSourceNode;
  let due = 0;

  function next(): void {
    const { value: phrase } = phrases.next();
    if (phrase) {
      due = Math.max(due, context.currentTime + SOON);
      channel.play(phrase.notes, due);
      due += phrase.seconds;
      alarm = new ConstantSourceNode(context);
      alarm.onended = next;
      alarm.connect(alarms);
      alarm.start();
      alarm.stop(due - AHEAD);
    } else {
      onEnd?.();
    }
  }

  next();
  return () => {
    alarm.onended = null;
    channel.fade();
  };
}

export async function createPlayer(context: AudioContext, scene: () => Scene, seed: number): Promise<Player> {
  const samples = await renderSamples();
  const dice = diceOf(seed);
  const usher = createUsher();
  let effects: Channel | undefined;

  function cue(wanted: readonly (CueId | undefined)[]): void {
    // While a call has the speaker its clock stands still, and all that was asked for would sound together afterwards.
    if (context.state !== 'running') return;
    const id = usher(wanted, context.currentTime);
    if (!id) return;
    effects ??= openChannel(context, samples);
    effects.play(CUES[id].notes(PIECES[scene().week].tuning), context.currentTime + SOON);
  }

  return {
    playGamelan: () => perform(context, openChannel(context, samples), gamelan(scene, dice)),
    playRecord: (id, onEnd) => perform(context, openChannel(context, samples, true), record(id, dice), onEnd),
    playOutdoors: () => perform(context, openChannel(context, samples), outdoors(scene, dice)),
    react: (happened) => cue(happened.map(cueOf)),
    turnPages: () => cue(['pages']),
  };
}
