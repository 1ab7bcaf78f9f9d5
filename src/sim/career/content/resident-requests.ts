import type { Wants } from './requests.ts';
import type { ResidentId } from './residents.ts';

/** In the order that they are asked. At least two ordinary titles from the start or the boxes fit each. */
export const RESIDENT_REQUESTS: Readonly<Record<ResidentId, readonly [Wants, Wants, Wants]>> = {
  sari: [
    { wishes: ['children', 'animals'] },
    { wishes: ['children', 'plants'] },
    { wishes: ['family', 'sad'], avoid: 'children' },
  ],
  bayu: [
    { wishes: ['children', 'short'] },
    { wishes: ['sea', 'tense'], avoid: 'long' },
    { wishes: ['mystery', 'funny'], avoid: 'children' },
  ],
  ningsih: [
    { wishes: ['food', 'money'] },
    { wishes: ['food', 'family'], avoid: 'sad' },
    { wishes: ['howTo', 'funny'] },
  ],
  darto: [{ wishes: ['love', 'long'] }, { wishes: ['ghosts', 'funny'] }, { wishes: ['love', 'sad'] }],
  laras: [{ wishes: ['music', 'funny'] }, { wishes: ['love', 'travel'] }, { wishes: ['music', 'calm'] }],
  togar: [{ wishes: ['funny', 'short'] }, { wishes: ['family', 'money'] }, { wishes: ['food', 'travel'] }],
  meilan: [
    { wishes: ['history', 'travel'] },
    { wishes: ['food', 'love'] },
    { wishes: ['children', 'family'], avoid: 'sad' },
  ],
  yusuf: [{ wishes: ['calm', 'long'] }, { wishes: ['mystery', 'tense'] }, { wishes: ['ghosts', 'love'] }],
  wulan: [{ wishes: ['history', 'long'] }, { wishes: ['plants', 'howTo'] }, { wishes: ['family', 'tense'] }],
  made: [{ wishes: ['money', 'mystery'] }, { wishes: ['animals', 'tense'] }, { wishes: ['travel', 'short'] }],
  rina: [{ wishes: ['travel', 'long'] }, { wishes: ['family', 'funny'] }, { wishes: ['children', 'calm'] }],
  obet: [
    { wishes: ['children', 'tense'] },
    { wishes: ['sea', 'family'], avoid: 'sad' },
    { wishes: ['music', 'money'] },
  ],
  aminah: [{ wishes: ['plants', 'mystery'] }, { wishes: ['ghosts', 'tense'] }, { wishes: ['children', 'history'] }],
  daeng: [
    { wishes: ['sea', 'history'], avoid: 'tense' },
    { wishes: ['money', 'howTo'], avoid: 'sea' },
    { wishes: ['plants', 'calm'] },
  ],
  tiur: [
    { wishes: ['mystery', 'long'], avoid: 'ghosts' },
    { wishes: ['animals', 'funny'] },
    { wishes: ['children', 'howTo'] },
  ],
  arif: [{ wishes: ['howTo', 'calm'] }, { wishes: ['food', 'tense'] }, { wishes: ['sad', 'short'] }],
};
