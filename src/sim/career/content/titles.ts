import { keysOf } from '../../table.ts';
import type { BookId } from './goods.ts';
import type { HiddenPlace } from './mine-levels.ts';
import type { ResidentId } from './residents.ts';
import type { Trait } from './traits.ts';
import type { VillageId } from './villages.ts';

/** Where a title is found: known from the start, in a second-hand box, or in one place or one person's gift. */
export type Source = 'start' | 'box' | VillageId | ResidentId | HiddenPlace;

export interface Title {
  readonly shelf: BookId;
  /** Each must be evident from the name and blurb, which must suggest no others. */
  readonly traits: readonly [Trait, Trait, Trait] | readonly [Trait, Trait, Trait, Trait];
  readonly source: Source;
  readonly rare?: true;
}

/** Saves hold these ids, so none may be renamed or removed. */
export const TITLES = {
  nightTrain: { shelf: 'novel', traits: ['love', 'travel', 'sad', 'long'], source: 'start' },
  lighthouse: { shelf: 'novel', traits: ['ghosts', 'sea', 'tense', 'history'], source: 'start' },
  sonInLaw: { shelf: 'novel', traits: ['love', 'family', 'food', 'funny'], source: 'start' },
  marege: { shelf: 'novel', traits: ['sea', 'travel', 'history', 'long'], source: 'box' },
  pocongRent: { shelf: 'novel', traits: ['ghosts', 'funny', 'money', 'short'], source: 'box' },
  tableSeven: { shelf: 'novel', traits: ['mystery', 'food', 'tense', 'short'], source: 'box' },
  lastKeroncong: { shelf: 'novel', traits: ['music', 'love', 'history', 'sad'], source: 'laras' },
  mothersGarden: { shelf: 'novel', traits: ['plants', 'family', 'calm', 'long'], source: 'sari' },
  deepLove: { shelf: 'novel', traits: ['love', 'tense', 'long'], source: 'darto' },
  sevenCloths: { shelf: 'novel', traits: ['family', 'history', 'calm', 'long'], source: 'wulan' },
  rainShelter: { shelf: 'novel', traits: ['love', 'calm', 'short'], source: 'arif' },
  starAlmanac: { shelf: 'novel', traits: ['love', 'sad', 'short'], source: 'yusuf' },
  unknownAddress: { shelf: 'novel', traits: ['travel', 'mystery', 'family'], source: 'rina' },
  riceLetters: { shelf: 'novel', traits: ['plants', 'love', 'history', 'calm'], source: 'sawahan' },
  scarecrow: { shelf: 'novel', traits: ['ghosts', 'plants', 'tense', 'mystery'], source: 'sawahan' },
  duckMarch: { shelf: 'novel', traits: ['animals', 'travel', 'funny'], source: 'sawahan' },
  oldDog: { shelf: 'novel', traits: ['animals', 'sad', 'short', 'family'], source: 'box' },
  tigerTrail: { shelf: 'novel', traits: ['animals', 'tense', 'travel', 'long'], source: 'box' },
  nutmeg: { shelf: 'novel', traits: ['history', 'mystery', 'plants', 'long'], source: 'box' },
  dangdutBus: { shelf: 'novel', traits: ['music', 'travel', 'funny', 'love'], source: 'box' },
  nightGamelan: { shelf: 'novel', traits: ['ghosts', 'music', 'tense', 'short'], source: 'box' },
  grannyGhost: { shelf: 'novel', traits: ['ghosts', 'family', 'food', 'funny'], source: 'box' },
  emptyBoat: { shelf: 'novel', traits: ['sea', 'family', 'sad', 'long'], source: 'box' },
  ferryCase: { shelf: 'novel', traits: ['sea', 'mystery', 'travel', 'tense'], source: 'box' },
  sandalCase: { shelf: 'novel', traits: ['mystery', 'funny', 'short'], source: 'box' },
  porridge: { shelf: 'novel', traits: ['food', 'calm', 'love'], source: 'box' },
  lastRendang: { shelf: 'novel', traits: ['food', 'family', 'sad', 'travel'], source: 'box' },
  sugarDynasty: { shelf: 'novel', traits: ['money', 'family', 'history', 'long'], source: 'box' },
  courier: { shelf: 'novel', traits: ['history', 'tense', 'love', 'travel'], source: 'box' },
  riverSlow: { shelf: 'novel', traits: ['travel', 'calm', 'long'], source: 'box' },
  frangipani: { shelf: 'novel', traits: ['ghosts', 'love', 'sad', 'plants'], source: 'box' },
  catWitness: { shelf: 'novel', traits: ['animals', 'mystery', 'funny'], source: 'box' },
  sasando: { shelf: 'novel', traits: ['music', 'family', 'calm', 'short'], source: 'box' },
  twoCanoes: { shelf: 'novel', traits: ['sea', 'love', 'funny'], source: 'box' },
  hotelHindia: { shelf: 'novel', traits: ['ghosts', 'mystery', 'history', 'long'], source: 'box' },
  krakatau: { shelf: 'novel', traits: ['sea', 'history', 'tense', 'family'], source: 'box' },

  warungBooks: { shelf: 'business', traits: ['money', 'howTo', 'funny', 'food'], source: 'start' },
  cloveAudit: { shelf: 'business', traits: ['mystery', 'money', 'plants', 'family'], source: 'start' },
  fishMarket: { shelf: 'business', traits: ['sea', 'money', 'family', 'calm'], source: 'start' },
  failedCakes: { shelf: 'business', traits: ['food', 'howTo', 'funny', 'short'], source: 'ningsih' },
  smileFirst: { shelf: 'business', traits: ['money', 'howTo', 'funny', 'family'], source: 'togar' },
  oneRupiah: { shelf: 'business', traits: ['money', 'mystery', 'calm', 'short'], source: 'made' },
  cargo: { shelf: 'business', traits: ['sea', 'money', 'tense', 'travel'], source: 'daeng' },
  saltedGold: { shelf: 'business', traits: ['mystery', 'money', 'tense', 'long'], source: 'tiur' },
  woodType: { shelf: 'business', traits: ['history', 'family', 'money', 'sad'], source: 'kaliwatu' },
  stoneMortar: { shelf: 'business', traits: ['howTo', 'calm', 'short'], source: 'kaliwatu' },
  tuyulAudit: { shelf: 'business', traits: ['ghosts', 'money', 'mystery', 'funny'], source: 'kaliwatu' },
  peddler: { shelf: 'business', traits: ['money', 'travel', 'history'], source: 'kaliwatu' },
  patientGrower: { shelf: 'business', traits: ['plants', 'howTo', 'calm', 'long'], source: 'sawahan' },
  openEveryDay: { shelf: 'business', traits: ['money', 'howTo', 'calm'], source: 'bunker' },
  catfish: { shelf: 'business', traits: ['animals', 'money', 'howTo', 'funny'], source: 'box' },
  chilliPots: { shelf: 'business', traits: ['plants', 'howTo', 'short', 'food'], source: 'box' },
  spiceRoute: { shelf: 'business', traits: ['history', 'sea', 'money', 'long'], source: 'box' },
  sotoMap: { shelf: 'business', traits: ['food', 'travel', 'funny', 'long'], source: 'box' },
  weddingBand: { shelf: 'business', traits: ['music', 'money', 'howTo', 'funny'], source: 'box' },
  recordLabel: { shelf: 'business', traits: ['music', 'history', 'money', 'sad'], source: 'box' },
  jointAccount: { shelf: 'business', traits: ['love', 'money', 'howTo', 'short'], source: 'box' },
  noodleRivals: { shelf: 'business', traits: ['love', 'money', 'food', 'funny'], source: 'box' },
  cashFriday: { shelf: 'business', traits: ['money', 'tense', 'short'], source: 'box' },
  beekeeper: { shelf: 'business', traits: ['animals', 'plants', 'calm', 'howTo'], source: 'box' },
  nightShift: { shelf: 'business', traits: ['ghosts', 'tense', 'short'], source: 'box' },
  remittance: { shelf: 'business', traits: ['family', 'money', 'sad', 'travel'], source: 'box' },
  seaweed: { shelf: 'business', traits: ['sea', 'plants', 'howTo', 'money'], source: 'box' },
  teaEstate: { shelf: 'business', traits: ['plants', 'history', 'love', 'long'], source: 'box' },
  secretSauce: { shelf: 'business', traits: ['food', 'mystery', 'family', 'history'], source: 'box' },
  truckWisdom: { shelf: 'business', traits: ['travel', 'funny', 'short'], source: 'box' },
  packLight: { shelf: 'business', traits: ['travel', 'howTo', 'money', 'short'], source: 'box' },
  horseCart: { shelf: 'business', traits: ['animals', 'sad', 'history'], source: 'box' },
  pearlDiver: { shelf: 'business', traits: ['sea', 'tense', 'mystery', 'money'], source: 'box' },
  fluteMaker: { shelf: 'business', traits: ['music', 'howTo', 'calm', 'plants'], source: 'box' },
  catering: { shelf: 'business', traits: ['food', 'tense', 'family'], source: 'box' },
  pawnshop: { shelf: 'business', traits: ['ghosts', 'money', 'sad', 'love'], source: 'box' },

  sleepyBuffalo: { shelf: 'kids', traits: ['children', 'animals', 'calm', 'short'], source: 'start' },
  potBand: { shelf: 'kids', traits: ['children', 'music', 'funny', 'family'], source: 'start' },
  hermitCrab: { shelf: 'kids', traits: ['children', 'sea', 'animals', 'travel'], source: 'start' },
  bigFish: { shelf: 'kids', traits: ['children', 'animals', 'funny', 'short'], source: 'bayu' },
  purpleElephant: { shelf: 'kids', traits: ['children', 'animals', 'travel', 'calm'], source: 'meilan' },
  waveLullaby: { shelf: 'kids', traits: ['children', 'music', 'sea', 'calm'], source: 'obet' },
  turmeric: { shelf: 'kids', traits: ['children', 'plants', 'family', 'calm'], source: 'aminah' },
  buffaloSchool: { shelf: 'kids', traits: ['children', 'animals', 'funny'], source: 'cemara' },
  littlePine: { shelf: 'kids', traits: ['children', 'plants', 'calm', 'short'], source: 'cemara' },
  pancakeCase: { shelf: 'kids', traits: ['children', 'mystery', 'animals', 'food'], source: 'cemara' },
  hillCamp: { shelf: 'kids', traits: ['ghosts', 'tense', 'travel'], source: 'cemara' },
  glowTree: { shelf: 'kids', traits: ['children', 'plants', 'calm', 'ghosts'], source: 'grove' },
  dinoEgg: { shelf: 'kids', traits: ['children', 'animals', 'family', 'sad'], source: 'bones' },
  shyKunti: { shelf: 'kids', traits: ['children', 'ghosts', 'funny', 'short'], source: 'box' },
  klepon: { shelf: 'kids', traits: ['children', 'food', 'funny', 'travel'], source: 'box' },
  piggyBank: { shelf: 'kids', traits: ['children', 'money', 'howTo', 'short'], source: 'box' },
  iceLolly: { shelf: 'kids', traits: ['children', 'money', 'food', 'funny'], source: 'box' },
  firstKitchen: { shelf: 'kids', traits: ['children', 'food', 'howTo', 'family'], source: 'box' },
  beanSprout: { shelf: 'kids', traits: ['children', 'plants', 'howTo', 'short'], source: 'box' },
  grandpaChair: { shelf: 'kids', traits: ['children', 'family', 'sad', 'short'], source: 'box' },
  turtleRun: { shelf: 'kids', traits: ['children', 'sea', 'animals', 'tense'], source: 'box' },
  borobudur: { shelf: 'kids', traits: ['children', 'history', 'animals'], source: 'box' },
  bedtime365: { shelf: 'kids', traits: ['children', 'long', 'calm', 'animals'], source: 'box' },
  mudik: { shelf: 'kids', traits: ['children', 'travel', 'family', 'funny'], source: 'box' },
  frogChoir: { shelf: 'kids', traits: ['children', 'music', 'animals', 'short'], source: 'box' },
  bajoGirl: { shelf: 'kids', traits: ['children', 'sea', 'family', 'calm'], source: 'box' },
  catWedding: { shelf: 'kids', traits: ['children', 'love', 'animals', 'music'], source: 'box' },
  giantCucumber: { shelf: 'kids', traits: ['children', 'tense', 'plants', 'ghosts'], source: 'box' },
  flagDay: { shelf: 'kids', traits: ['children', 'history', 'tense', 'family'], source: 'box' },
  lostSarong: { shelf: 'kids', traits: ['children', 'mystery', 'funny', 'family'], source: 'box' },
  paperBoat: { shelf: 'kids', traits: ['children', 'howTo', 'sea', 'short'], source: 'box' },
  radioCrush: { shelf: 'kids', traits: ['love', 'music', 'funny', 'short'], source: 'box' },
  dormCase: { shelf: 'kids', traits: ['mystery', 'long', 'tense'], source: 'box' },
  sumbaHorse: { shelf: 'kids', traits: ['animals', 'love', 'sad', 'long'], source: 'box' },
  firstChords: { shelf: 'kids', traits: ['music', 'howTo', 'short'], source: 'box' },
  stowaway: { shelf: 'kids', traits: ['sea', 'travel', 'tense', 'ghosts'], source: 'box' },

  laGaligo: { shelf: 'novel', traits: ['sea', 'love', 'long', 'travel'], source: 'box', rare: true },
  hangTuah: { shelf: 'novel', traits: ['history', 'sea', 'tense', 'long'], source: 'box', rare: true },
  panji: { shelf: 'novel', traits: ['love', 'travel', 'history', 'mystery'], source: 'box', rare: true },
  calonArang: { shelf: 'novel', traits: ['ghosts', 'tense', 'history', 'family'], source: 'catacombs', rare: true },
  sriTanjung: { shelf: 'novel', traits: ['love', 'sad', 'ghosts', 'short'], source: 'box', rare: true },
  kancil: { shelf: 'kids', traits: ['children', 'animals', 'funny'], source: 'box', rare: true },
  moonSongs: { shelf: 'kids', traits: ['children', 'music', 'calm', 'history'], source: 'grove', rare: true },
  kabayan: { shelf: 'novel', traits: ['funny', 'family', 'short'], source: 'box', rare: true },
  seaLaw: { shelf: 'business', traits: ['sea', 'money', 'history', 'howTo'], source: 'box', rare: true },
  palaceKitchen: { shelf: 'business', traits: ['food', 'history', 'howTo', 'long'], source: 'box', rare: true },
  herbal: { shelf: 'business', traits: ['plants', 'howTo', 'history', 'calm'], source: 'bones', rare: true },
  minersSongs: { shelf: 'novel', traits: ['music', 'sad', 'history', 'ghosts'], source: 'catacombs', rare: true },
} as const satisfies Record<string, Title>;

export type TitleId = keyof typeof TITLES;
export const TITLE_IDS: readonly TitleId[] = keysOf(TITLES);

export type RareTitleId = { [Id in TitleId]: (typeof TITLES)[Id] extends { rare: true } ? Id : never }[TitleId];

/** The ordinary titles of one shelf. */
export type TitleIdOn<Shelf extends BookId> = Exclude<
  { [Id in TitleId]: (typeof TITLES)[Id]['shelf'] extends Shelf ? Id : never }[TitleId],
  RareTitleId
>;

/** A new career's table. Between them, these six have every trait. */
export const FIRST_TABLE: readonly TitleId[] = [
  'nightTrain',
  'lighthouse',
  'warungBooks',
  'cloveAudit',
  'sleepyBuffalo',
  'potBand',
];

export function titleOf(id: TitleId): Title {
  return TITLES[id];
}

export function titlesFrom(source: string): TitleId[] {
  return TITLE_IDS.filter((id) => TITLES[id].source === source);
}

export function isRare(id: TitleId): id is RareTitleId {
  return 'rare' in TITLES[id];
}

export function titleHas(id: TitleId, trait: Trait): boolean {
  return titleOf(id).traits.includes(trait);
}

export const ORDINARY_IN_BOXES: readonly TitleId[] = titlesFrom('box').filter((title) => !isRare(title));
