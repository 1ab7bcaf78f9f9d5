import type { Wants } from '../wants.ts';
import type { Request } from './request.ts';

/**
 * Each reader has one title's cover, name or plot half right, and no other title answers, so a new or redrawn cover,
 * name or blurb must be checked against them. The first teaches the kind.
 */
export const HALF_REMEMBERED = {
  buffaloMaybe: { who: 'woman', wants: { title: 'sleepyBuffalo' } }, // cover
  kutoSomething: { who: 'oldMan', wants: { title: 'nightTrain' } }, // name
  nineAunts: { who: 'youngMan', wants: { title: 'sonInLaw' } }, // plot
  stripedTower: { who: 'boy', wants: { title: 'lighthouse' } }, // cover
  payNextWeek: { who: 'woman', wants: { title: 'warungBooks' } }, // name
  snailWithClaws: { who: 'girl', wants: { title: 'hermitCrab' } }, // cover
  ownMother: { who: 'oldWoman', wants: { title: 'cloveAudit' } }, // plot
  scalesOverSea: { who: 'man', wants: { title: 'fishMarket' } }, // cover
  flyingTeeth: { who: 'man', wants: { title: 'potBand' } }, // plot
  smilingSweet: { who: 'youngWoman', wants: { title: 'pocongRent' } }, // cover
  moneyTillThursday: { who: 'man', wants: { title: 'cashFriday' } }, // name
  treeInFlower: { who: 'oldWoman', wants: { title: 'frangipani' } }, // plot
  giantTiffin: { who: 'youngMan', wants: { title: 'lastRendang' } }, // cover
  dadMops: { who: 'boy', wants: { title: 'firstKitchen' } }, // name
  oneLitWindow: { who: 'youngWoman', wants: { title: 'nightShift' } }, // cover
  loveAtSea: { who: 'youngMan', wants: { title: 'twoCanoes' } }, // plot
  sixOClockSoup: { who: 'oldMan', wants: { title: 'porridge' } }, // name
  ballWithLegs: { who: 'boy', wants: { title: 'klepon' } }, // cover
  lunchReports: { who: 'woman', wants: { title: 'sotoMap' } }, // plot
  ghostAndRing: { who: 'man', wants: { title: 'pawnshop' } }, // cover
  eelsOnLeave: { who: 'man', wants: { title: 'catfish' } }, // name
  roundFan: { who: 'youngWoman', wants: { title: 'sasando' } }, // cover
  secretInBun: { who: 'oldWoman', wants: { title: 'courier' } }, // plot
  howMuchFurther: { who: 'woman', wants: { title: 'mudik' } }, // name
  moonAndTwo: { who: 'oldMan', wants: { title: 'bedtime365' } }, // cover
  directorAteIt: { who: 'girl', wants: { title: 'iceLolly' } }, // plot
  bottleAndKey: { who: 'woman', wants: { title: 'secretSauce' } }, // cover
  furrySuspect: { who: 'youngWoman', wants: { title: 'catWitness' } }, // name
  spectacledGhost: { who: 'man', wants: { title: 'grannyGhost' } }, // cover
  tableclothDad: { who: 'girl', wants: { title: 'lostSarong' } }, // plot
  twoOrThree: { who: 'youngMan', wants: { title: 'firstChords' } }, // name
  horseAndWheel: { who: 'oldMan', wants: { title: 'horseCart' } }, // cover
  costOfBreeze: { who: 'youngMan', wants: { title: 'spiceRoute' } }, // name
  crocodileCount: { who: 'woman', wants: { title: 'kancil' } }, // plot
  glumCake: { who: 'youngWoman', wants: { title: 'failedCakes' } }, // cover
  geeseToTegal: { who: 'man', wants: { title: 'duckMarch' } }, // name
  oneExtra: { who: 'girl', wants: { title: 'hillCamp' } }, // plot
  lessonOneGrin: { who: 'woman', wants: { title: 'smileFirst' } }, // name
  pickAndHeart: { who: 'oldMan', wants: { title: 'deepLove' } }, // cover
  missingCoin: { who: 'woman', wants: { title: 'oneRupiah' } }, // plot
} as const satisfies Record<string, { who: Request['who']; wants: Wants }>;

export type HalfRememberedId = keyof typeof HALF_REMEMBERED;
