import type { ResidentId } from './residents.ts';
import type { Wants } from './wants.ts';

/** In the order that they are asked. At least two ordinary titles from the start or the boxes fit each. */
export const RESIDENT_REQUESTS: Readonly<Record<ResidentId, readonly [Wants, Wants, Wants]>> = {
  sari: [
    { all: ['children', 'animals'] },
    { all: ['children', 'plants'] },
    { all: ['family', 'sad'], none: ['children'] },
  ],
  bayu: [
    { all: ['children', 'short'] },
    { all: ['sea', 'tense'], none: ['long'] },
    { all: ['mystery', 'funny'], none: ['children'] },
  ],
  ningsih: [{ all: ['food', 'money'] }, { all: ['food', 'family'], none: ['sad'] }, { all: ['howTo', 'funny'] }],
  darto: [{ all: ['love', 'long'] }, { all: ['ghosts', 'funny'] }, { all: ['love', 'sad'] }],
  laras: [{ all: ['music', 'funny'] }, { all: ['love', 'travel'] }, { all: ['music', 'calm'] }],
  togar: [{ all: ['funny', 'short'] }, { all: ['family', 'money'] }, { all: ['food', 'travel'] }],
  meilan: [{ all: ['history', 'travel'] }, { all: ['food', 'love'] }, { all: ['children', 'family'], none: ['sad'] }],
  yusuf: [{ all: ['calm', 'long'] }, { all: ['mystery', 'tense'] }, { all: ['ghosts', 'love'] }],
  wulan: [{ all: ['history', 'long'] }, { all: ['plants', 'howTo'] }, { all: ['family', 'tense'] }],
  made: [{ all: ['money', 'mystery'] }, { all: ['animals', 'tense'] }, { all: ['travel', 'short'] }],
  rina: [{ all: ['travel', 'long'] }, { all: ['family', 'funny'] }, { all: ['children', 'calm'] }],
  obet: [{ all: ['children', 'tense'] }, { all: ['sea', 'family'], none: ['sad'] }, { all: ['music', 'money'] }],
  aminah: [{ all: ['plants', 'mystery'] }, { all: ['ghosts', 'tense'] }, { all: ['children', 'history'] }],
  daeng: [
    { all: ['sea', 'history'], none: ['tense'] },
    { all: ['money', 'howTo'], none: ['sea'] },
    { all: ['plants', 'calm'] },
  ],
  tiur: [{ all: ['mystery', 'long'], none: ['ghosts'] }, { all: ['animals', 'funny'] }, { all: ['children', 'howTo'] }],
  arif: [{ all: ['howTo', 'calm'] }, { all: ['food', 'tense'] }, { all: ['sad', 'short'] }],
};
