import type * as id from '../id/share.ts';
import type { Words } from '../words.ts';

export const sharingText: Words<typeof id.sharingText> = {
  copied: 'The text is copied. Just paste it into a chat.',
  byHand: 'The browser doesn’t allow automatic copying. Copy the text below.',
  label: 'Text to share',
  download: 'Download the picture',
};
