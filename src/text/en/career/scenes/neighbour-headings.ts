import type * as id from '../../../id/career/scenes/neighbour-headings.ts';
import { headingsFrom } from '../../../voice.ts';

export const neighbourHeadings: typeof id.neighbourHeadings = headingsFrom(
  {
    sari: 'Page 212',
    bayu: 'Nephews',
    ningsih: 'Flour sacks',
    darto: 'The last lamp',
    laras: 'Napkins',
    togar: 'One blade',
    meilan: 'One colour',
    yusuf: 'The Chatterbox',
    wulan: 'White cloth',
    made: 'Your move',
    rina: 'The letterbox',
    obet: 'Signal',
    aminah: 'Two plates',
    daeng: 'The ring',
    tiur: 'The table leg',
    arif: 'One word',
  },
  'The story isn’t over.',
  {
    pinang: { title: 'One question', invitation: 'They are still waiting.' },
    lamaran: { title: 'The lamaran', invitation: 'The gifts are ready.' },
    nikah: { title: 'The wedding day', invitation: 'The palm leaves are up.' },
  },
);
