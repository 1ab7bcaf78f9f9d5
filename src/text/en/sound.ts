import type * as id from '../id/sound.ts';
import type { Words } from '../words.ts';

export const soundText: Words<typeof id.soundText> = {
  title: 'Sound',
  help: 'In Career only. Whatever is heard is also shown, so you miss nothing by playing in silence.',
  parts: { music: 'Music', effects: 'Effects' },
  on: 'on',
  off: 'off',
  gramophone: {
    title: 'Gramophone',
    help: 'Choose a record. The gamelan players will have their tea until it ends.',
    playing: 'Now playing:',
    records: { keroncong: 'Last Page Keroncong', waltz: 'Bookworm’s Waltz', joget: 'Payday Joget' },
  },
};
