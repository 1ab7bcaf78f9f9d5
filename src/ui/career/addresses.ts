import type { RoomSpot } from '../../art/home/room-plan.ts';
import type { QuestPlace } from '../../sim/career/content/quests.ts';
import type { ResidentId } from '../../sim/career/content/residents.ts';
import type { Room } from '../../sim/career/content/rooms.ts';
import type { SceneId } from '../../sim/career/scenes/all.ts';
import type { townText } from '../../text/bundles/career/town.ts';
import { navigate } from '../router.ts';

/** Each place's path under `#/karier`. */
export const PATHS = {
  shop: ['toko'],
  home: ['rumah'],
  bakery: ['kota', 'roti'],
  barber: ['kota', 'pangkas'],
  lawyer: ['kota', 'pengacara'],
  market: ['kota', 'pasar'],
  gono: ['kota', 'gono'],
  mine: ['kota', 'tambang'],
  villages: ['kota', 'dusun'],
} as const satisfies Record<QuestPlace | keyof typeof townText.value.places, readonly string[]>;

export const BOOK_PATHS = {
  catalogue: ['katalog'],
  guestBook: ['katalog', 'tamu'],
  boxes: ['kardus'],
} as const;

export const YEAR_PATHS = {
  paper: 'koran',
  calendar: 'kalender',
  evening: 'malam-baca',
  gardens: 'taman',
  awaited: 'pesanan',
  journal: 'jurnal',
  yearEnd: 'tutup-tahun',
} as const;

export function houseOf(resident: ResidentId): string[] {
  return ['kota', 'warga', resident];
}

export type Spot = RoomSpot | 'decor';

/** Addresses last for ever, so they don't follow the code's names or the screen's. */
export const IN_ADDRESS: Readonly<Record<Room | Spot, string>> = {
  bedroom: 'kamar',
  workroom: 'kerja',
  kitchen: 'dapur',
  cellar: 'rubanah',
  bed: 'ranjang',
  wardrobe: 'lemari',
  smallTable: 'meja-kecil',
  largeTable: 'meja-besar',
  store: 'peti',
  stove: 'kompor',
  brazier: 'anglo',
  oven: 'oven',
  counter: 'meja-saji',
  fridge: 'kulkas',
  processor: 'blender',
  recipeBook: 'resep',
  cauldron: 'kuali',
  keepsakes: 'kenangan',
  passage: 'lorong',
  decor: 'hiasan',
};

export function homePath({ room, spot }: { readonly room: Room; readonly spot?: Spot | undefined }): string[] {
  return ['rumah', IN_ADDRESS[room], ...(spot ? [IN_ADDRESS[spot]] : [])];
}

/** Each view and place has an address, so that Back leaves one at a time. */
export function addressOf(...path: string[]): string {
  return ['#/karier', ...(path[0] === 'toko' ? [] : path)].join('/');
}

export function goTo(...path: string[]): void {
  navigate(addressOf(...path));
}

/** The ending keeps the address that it had in town. */
export function scenePath(scene: SceneId): string[] {
  return [scene === 'tamat' ? 'kota' : 'kisah', scene];
}
