import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { RoomSpot } from '../../art/home/room-plan.ts';
import type { QuestPlace } from '../../sim/career/content/quests.ts';
import type { ResidentId } from '../../sim/career/content/residents.ts';
import type { Room } from '../../sim/career/content/rooms.ts';
import type { townText } from '../../text/bundles/career/town.ts';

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
  cauldron: 'kuali',
  keepsakes: 'kenangan',
  passage: 'lorong',
  decor: 'hiasan',
};

export function homePath({ room, spot }: { readonly room: Room; readonly spot?: Spot | undefined }): string[] {
  return ['rumah', IN_ADDRESS[room], ...(spot ? [IN_ADDRESS[spot]] : [])];
}

export function addressOf(...path: string[]): string {
  return ['#/karier', ...(path[0] === 'toko' ? [] : path)].join('/');
}

export function goTo(...path: string[]): void {
  location.hash = addressOf(...path);
}

/** Waits until a dialog that has just closed has given up its step in the history, which would undo a `goTo`. */
export async function dialogGone(): Promise<void> {
  if (history.state?.layer) await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
}

/** What follows `#/karier/`. Each view and place has an address, so that Back leaves one at a time. */
export function usePath(): string[] {
  const hash = useSignal(location.hash);
  useLayoutEffect(() => {
    function follow(): void {
      hash.value = location.hash;
    }
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return hash.value.split('/').slice(2);
}
