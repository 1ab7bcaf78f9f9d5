import { type Dice, type Note, type Phrases, times } from './phrase.ts';
import type { Scene } from './scene.ts';

const SECONDS = 4;
const INSECTS_FROM_HOUR = 18;

/** Showers overlap into steady rain. Each has its own pitch, so that no loop is heard. */
function rain(dice: Dice): Note[] {
  return [
    ...times<Note>(3, (index) => ({
      voice: 'shower',
      at: (index * SECONDS) / 3,
      hz: 1150 + dice() * 300,
      level: 0.04,
    })),
    ...times<Note>(7, () => ({ voice: 'drop', at: dice() * SECONDS, hz: 900 + dice() * 1400, level: dice() * 0.05 })),
  ];
}

/** A near cricket and a far one, each at its own pace, and each stopping for breath. */
function insects(dice: Dice): Note[] {
  const cricket = (hz: number, every: number, level: number): Note[] => {
    const from = dice();
    return times(3 + Math.floor(dice() * 4), (index) => ({ voice: 'cricket', at: from + index * every, hz, level }));
  };
  return [...cricket(4200, 0.46, 0.022), ...cricket(3700, 0.59, 0.013)];
}

/** What comes in through the window, for ever. */
export function* outdoors(scene: () => Scene, dice: Dice): Phrases {
  for (;;) {
    const { hour, raining, underground } = scene();
    const heard = raining ? rain : hour >= INSECTS_FROM_HOUR && insects;
    yield { notes: heard && !underground ? heard(dice) : [], seconds: SECONDS };
  }
}
