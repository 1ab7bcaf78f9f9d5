import type { RareTitleId } from '../../../sim/career/content/titles.ts';
import {
  arch,
  darkSea,
  dew,
  disc,
  dusk,
  ember,
  jade,
  lemon,
  mango,
  midnight,
  monsoon,
  mulberry,
  rain,
  rays,
  sea,
  sepia,
  shards,
  soot,
  stars,
} from '../grounds.ts';
import { crocodile, mouseDeer } from '../motifs/animals.ts';
import { tumpeng } from '../motifs/food.ts';
import { pinisi, royalBarge } from '../motifs/journeys.ts';
import { scales } from '../motifs/money.ts';
import { gong, notes } from '../motifs/music.ts';
import { family, mask, sleeper } from '../motifs/people.ts';
import { gate } from '../motifs/places.ts';
import { sprig } from '../motifs/plants.ts';
import { sadGhost, witch } from '../motifs/spirits.ts';
import { brokenHeart, chain, heart, keris, lens, lontar, moon } from '../motifs/things.ts';
import { clay, gold, lamplight, rose } from '../paints.ts';
import type { Design } from './design.ts';

export const rare: Record<RareTitleId, Design> = {
  laGaligo: ['long', jade, [stars, sea], [royalBarge, 0, 8, 0.88], [heart, 0, -22, 0.35, rose]],
  hangTuah: ['long', ember, [disc, darkSea], [keris, 0, -2, 1]],
  panji: ['usual', mulberry, [disc], [mask, 0, -2, 1], [heart, -8, 25, 0.28, gold], [lens, 8, 25, 0.32]],
  calonArang: ['usual', soot, [shards], [witch, 0, -9, 0.82], [lontar, 0, 22, 0.65]],
  sriTanjung: ['short', midnight, [rain], [gate, 0, 12, 0.9], [sadGhost, 1, -17, 0.58], [brokenHeart, 0, 23, 0.28]],
  kancil: ['usual', lemon, [rays], [mouseDeer, 0, -2, 1], [crocodile, 0, 18, 0.85]],
  moonSongs: ['usual', dusk, [arch], [moon, -6, -15, 0.6], [gong, 0, 14, 0.7], [notes, 11, -13, 0.35, lamplight]],
  kabayan: ['short', mango, [rays], [sleeper, 1, -3, 0.88], [family, 0, 21, 0.45]],
  seaLaw: ['usual', sepia, [arch, sea], [scales, 0, -14, 0.7], [pinisi, 0, 16, 0.6, clay]],
  palaceKitchen: ['long', mulberry, [arch], [tumpeng, 0, 1, 0.95]],
  herbal: ['usual', dew, [arch], [sprig, 0, -9, 0.85], [lontar, 0, 20, 0.75]],
  minersSongs: ['usual', monsoon, [rain], [sadGhost, -3, -10, 0.8], [notes, 10, 8, 0.42, gold], [chain, 0, 22, 0.8]],
};
