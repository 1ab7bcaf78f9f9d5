import type * as id from '../id/shell.ts';
import type { Words } from '../words.ts';

export const shellText: Words<typeof id.shellText> = {
  title: 'Toko Buku Senja',
  subtitle: 'Grow a small shop into the town’s favourite place to read.',
  career: 'Career',
  challenge: 'Daily challenge',
  history: 'History',
  review: 'Review',
  settings: 'Settings',
  game: '10-day game',
  saves: {
    'ten-day': '10-day game',
    history: 'History',
    replay: 'Replay',
    challenge: 'Daily challenge',
    career: 'Career',
  },
  loading: 'Loading…',
  less: 'Decrease',
  more: 'Increase',
  outOfRange: ({ min, max }) => `Enter a number from ${min} to ${max}.`,
  notices: {
    silent: 'Your save can’t be opened yet: the browser isn’t answering.',
    newer: 'This save comes from a newer version, so it has been left alone. Update to carry on.',
    lost: (name) => `The ${name} save is damaged, and so is its spare. It can be downloaded in Settings.`,
    unsaved: 'Progress isn’t saved: storage is full or unavailable. Export before you close this page.',
    mended: 'The save was damaged, so the last good one was loaded. The damaged one is in Settings.',
    overtaken:
      'There was another save, and it has been loaded. The game you were playing is under Earlier saves, in Settings.',
    impossible: 'That move failed and was undone. Your save is safe.',
    update: 'A new version is ready.',
    unloaded: 'This page failed to load. Check your connection.',
  },
  retry: 'Try again',
  rescue: 'Download saves',
  nothingToRescue: 'There is no save that can be read.',
  update: 'Update',
  later: 'Later',
  startOver: 'Start afresh',
  export: 'Export',
  close: 'Close',
};
