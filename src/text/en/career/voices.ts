import type * as id from '../../id/career/voices.ts';
import { aminah } from './residents/aminah.ts';
import { arif } from './residents/arif.ts';
import { bayu } from './residents/bayu.ts';
import { daeng } from './residents/daeng.ts';
import { darto } from './residents/darto.ts';
import { laras } from './residents/laras.ts';
import { made } from './residents/made.ts';
import { meilan } from './residents/meilan.ts';
import { ningsih } from './residents/ningsih.ts';
import { obet } from './residents/obet.ts';
import { rina } from './residents/rina.ts';
import { sari } from './residents/sari.ts';
import { tiur } from './residents/tiur.ts';
import { togar } from './residents/togar.ts';
import { wulan } from './residents/wulan.ts';
import { yusuf } from './residents/yusuf.ts';

export const voiceText: typeof id.voiceText = {
  sari,
  bayu,
  ningsih,
  darto,
  laras,
  togar,
  meilan,
  yusuf,
  wulan,
  made,
  rina,
  obet,
  aminah,
  daeng,
  tiur,
  arif,
};

export const homeSceneText: typeof id.homeSceneText = {
  invited: 'The inner door is opened for you.',
  recalled: 'You think back to the day this door first opened.',
  card: 'On a book’s card you have written: “Will you marry me?”',
  which: 'Which book shall carry it? Think what they have asked you for.',
  rightBook: (book) => `“${book}” is hugged at once. Then the card falls out.`,
  otherBook: (book) => `“${book}” gets a puzzled look. The card is read three times.`,
  accepted: 'From tomorrow, the families can meet for the lamaran.',
  declined: 'You are still friends.',
  lamaran: ({ owner, shop }, custom) => [
    ['baker', `We’re your family today, ${owner ?? 'dear'}. Keep that tray level. Gono, no tall tales.`],
    ['gono', `We come from ${shop}, to borrow someone. With no date of return.`],
    ...custom,
  ],
  engaged: 'Accepted! Now for Bu Lestari’s papers.',
  wedding: ({ lives, earlier, cat }, custom) => [
    ['lawyer', 'The papers are in order. You invited one town, and two have come.'],
    ...custom,
    lives('darto') && ['darto', 'I am not crying. The tent leaks.'],
    lives('laras') && lives('obet') && ['obet', 'Laras sings, I play. Everybody up, eh!', 'glad'],
    !!earlier?.book && ['narrator', `Among the gifts lies “${earlier.book}”. ${cat ?? 'The cat'} is asleep on it.`],
    ['baker', 'Ana would be pretending to read, to hide her tears.', 'glad'],
  ],
  wed: 'From now on there are two of you at the till.',
};
