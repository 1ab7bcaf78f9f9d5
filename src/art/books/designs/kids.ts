import type { TitleIdOn } from '../../../sim/career/content/titles.ts';
import {
  abyss,
  arch,
  batik,
  candy,
  confetti,
  darkSea,
  dew,
  disc,
  drizzle,
  dusk,
  ember,
  floor,
  haze,
  hills,
  jade,
  jungle,
  lagoon,
  ledger,
  lemon,
  lilac,
  lime,
  mango,
  monsoon,
  mulberry,
  paddy,
  parchment,
  peach,
  rain,
  rays,
  road,
  sea,
  sepia,
  shards,
  soot,
  split,
  stars,
  steps,
  sun,
} from '../grounds.ts';
import { buffalo, cat, dino, elephant, fish, frog, hermitCrab, horse, rabbit, turtle } from '../motifs/animals.ts';
import { chefHat, klepon, lolly, pancake } from '../motifs/food.ts';
import { canoe, car, paperBoat, pinisi, signpost, tent } from '../motifs/journeys.ts';
import { coin, coins, moneyBox } from '../motifs/money.ts';
import { drum, guitar, notes, radio } from '../motifs/music.ts';
import { family, portrait } from '../motifs/people.ts';
import { stiltHouse, stupa } from '../motifs/places.ts';
import { cucumber, pine, seedling, tree, turmeric } from '../motifs/plants.ts';
import { ghost, kunti, ogre, wisp } from '../motifs/spirits.ts';
import { brokenHeart, chair, flagBasket, heart, key, lens, moon, sarong, schoolBoard } from '../motifs/things.ts';
import { clay, cream, gold, indigo, ink, lamplight, leaf, mint, moss, plum, red, rose, sky, teal } from '../paints.ts';
import type { Design } from './design.ts';

export const kids: Record<Exclude<TitleIdOn<'kids'>, TeenTitleId>, Design> = {
  sleepyBuffalo: ['short', dusk, [stars, hills], [buffalo, 0, 10, 1.1], [moon, 0, -21, 0.5]],
  potBand: ['usual', lemon, [rays], [drum, 0, -2, 0.95], [notes, 0, -25, 0.35, indigo], [family, 0, 27, 0.52]],
  hermitCrab: ['usual', parchment, [sun, sea], [hermitCrab, 0, 10, 1.05], [signpost, -12, -19, 0.5]],
  bigFish: ['short', lagoon, [confetti], [fish, 0, -3, 1.15, gold], [fish, -8, 22, -0.38, rose]],
  purpleElephant: ['usual', peach, [sun, road], [elephant, 0, 6, 1.1]],
  waveLullaby: ['usual', lilac, [stars, sea], [canoe, 0, 16, 1], [moon, -7, -11, 0.8], [notes, 13, -4, 0.45, indigo]],
  turmeric: ['usual', dew, [arch, hills], [turmeric, 0, -8, 0.95], [family, 0, 25, 0.58, plum]],
  buffaloSchool: ['usual', mango, [confetti, floor], [schoolBoard, 0, -17, 0.9], [buffalo, 0, 14, 0.95]],
  littlePine: ['short', lilac, [disc, hills], [pine, 0, 5, 1.15], [moon, 14, -22, 0.4]],
  pancakeCase: ['usual', sepia, [disc, floor], [rabbit, -6, 1, 1], [pancake, 0, 23, 0.95], [lens, 14, -21, 0.48, teal]],
  glowTree: ['usual', dusk, [disc, hills], [tree, 0, -3, 1.1, lamplight], [wisp, -14, 23, 0.55], [wisp, 14, 25, -0.48]],
  dinoEgg: ['usual', drizzle, [rain, floor], [dino, 0, 7, 1.15]],
  shyKunti: ['short', lime, [confetti], [kunti, 1, 4, 1.2], [wisp, -16, -22, 0.4], [wisp, 16, 25, -0.42]],
  klepon: ['usual', candy, [rays, road], [klepon, 0, 0, 1.15]],
  piggyBank: [
    'short',
    parchment,
    [ledger, steps],
    [moneyBox, -11, 13, 0.7, leaf],
    [moneyBox, 8, 9, 0.9],
    [coin, 6, -17, 0.55],
  ],
  iceLolly: ['usual', lagoon, [rays], [lolly, 0, -3, 1.1], [coins, 0, 26, 0.55]],
  firstKitchen: ['usual', jade, [split, steps], [chefHat, 0, -11, 0.95], [family, 0, 17, 0.5]],
  beanSprout: ['short', parchment, [disc, steps], [seedling, 0, -1, 1.1]],
  grandpaChair: ['short', drizzle, [rain, floor], [chair, -2, 12, 1], [portrait, 0, -22, 0.38]],
  turtleRun: ['usual', abyss, [shards, darkSea], [turtle, 0, 2, 1.1]],
  borobudur: ['usual', sepia, [sun, batik], [stupa, 0, -7, 1.05], [elephant, -2, 17, 0.68, sky]],
  bedtime365: ['long', dusk, [stars], [moon, -2, -10, 1.1], [rabbit, -10, 21, 0.58], [cat, 11, 19, 0.55]],
  mudik: ['usual', lime, [rays, road], [car, 0, 11, 1.1], [signpost, -12, -23, 0.45]],
  frogChoir: [
    'short',
    parchment,
    [disc, hills],
    [frog, 0, 11, 1],
    [notes, -10, -18, 0.5, moss],
    [notes, 12, -22, 0.36, clay],
  ],
  bajoGirl: ['usual', haze, [sun, sea], [stiltHouse, 0, 2, 1.05], [family, 12, 22, 0.42]],
  catWedding: [
    'usual',
    mulberry,
    [stars, floor],
    [cat, -7, 11, 0.95, cream],
    [moon, 9, -18, 0.7],
    [heart, 14, 6, 0.38, rose],
  ],
  giantCucumber: ['usual', soot, [disc, paddy], [ogre, 0, -6, 1.05], [cucumber, 0, 22, 0.8]],
  flagDay: ['usual', soot, [disc, batik], [flagBasket, 0, -12, 1.05], [family, 0, 20, 0.48]],
  lostSarong: ['usual', lemon, [confetti], [sarong, 0, -6, 1], [lens, 12, 18, 0.6, red], [family, -12, 22, 0.45]],
  paperBoat: ['short', jade, [sun, sea, steps], [paperBoat, 0, 7, 1.05]],
};

type TeenTitleId = 'hillCamp' | 'radioCrush' | 'dormCase' | 'sumbaHorse' | 'firstChords' | 'stowaway';

export const teens: Record<TeenTitleId, Design> = {
  hillCamp: ['usual', jungle, [sun, road], [tent, -2, 16, 1], [ghost, 7, -14, 0.7], [signpost, -15, -9, 0.45]],
  radioCrush: [
    'short',
    candy,
    [confetti],
    [radio, 0, 12, 1.05],
    [heart, -10, -19, 0.58],
    [notes, 13, -23, 0.48, indigo],
  ],
  dormCase: ['long', ember, [arch], [key, -7, 3, 1.25], [lens, 11, 15, 0.65]],
  sumbaHorse: ['long', monsoon, [rain, floor], [horse, -1, 16, 1.15, cream], [brokenHeart, 8, -23, 0.55]],
  firstChords: ['short', sepia, [split, steps], [guitar, -4, 0, 1.1, clay], [notes, 14, -20, 0.45, ink]],
  stowaway: ['usual', soot, [sun, darkSea], [pinisi, 0, 8, 1, mint], [ghost, -13, -24, 0.48]],
};
