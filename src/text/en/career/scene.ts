import type * as id from '../../id/career/scene.ts';
import type { Words } from '../../words.ts';

export const sceneText: Words<typeof id.sceneText> = {
  stroke: (cat = 'the shop cat') => `Stroke ${cat}`,
  purrs: (cat = 'She') => [
    `${cat} purrs without opening her eyes.`,
    'The chin lifts a little. It means: here.',
    'One leg is stretched. That is her day’s work done.',
    'The purr can be heard at the till.',
    'Your hand is now a pillow. The customers will understand.',
  ],
  newTitles: (count) => (count > 1 ? `${count} new titles!` : 'A new title!'),
};
