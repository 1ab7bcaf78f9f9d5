import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { RoomSpot } from '../../../art/home/plan.ts';
import { STATIONS } from '../../../sim/career/content/dishes.ts';
import { type Decor, ROOMS, type Room } from '../../../sim/career/content/rooms.ts';
import { addressOf } from '../view-address.ts';

export type Spot = RoomSpot | 'decor';

export const SPOTS: Readonly<Record<Room, readonly RoomSpot[]>> = {
  bedroom: ['bed', 'wardrobe'],
  workroom: ['smallTable', 'largeTable', 'store'],
  kitchen: STATIONS,
  cellar: ['cauldron', 'keepsakes', 'passage'],
};

/** Addresses last for ever, so they don't follow the code's names or the screen's. */
const IN_ADDRESS: Readonly<Record<Room | Spot, string>> = {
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

export interface Whereabouts {
  readonly room: Room;
  readonly spot?: Spot | undefined;
  /** The piece of decor that is being carried about. */
  readonly placing?: Decor | undefined;
  /** A piece has just been put down, so the picture stays in sight. */
  readonly admiring?: boolean;
}

export function spotsIn(room: Room): Spot[] {
  return [...SPOTS[room], 'decor'];
}

export function pathTo({ room, spot }: Whereabouts): string[] {
  return ['rumah', IN_ADDRESS[room], ...(spot ? [IN_ADDRESS[spot]] : [])];
}

function addressed(): Whereabouts {
  const [roomWord, spotWord] = location.hash.split('/').slice(3);
  const room = ROOMS.find((id) => IN_ADDRESS[id] === roomWord) ?? 'workroom';
  return { room, spot: spotsIn(room).find((id) => IN_ADDRESS[id] === spotWord) };
}

/** Where the owner is at home. The address follows, but takes no step in the history: one Back leaves the house. */
export function useWhereabouts(): readonly [Whereabouts, (to: Whereabouts) => void] {
  const where = useSignal(addressed());
  useLayoutEffect(() => {
    function follow(): void {
      where.value = addressed();
    }
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  function go(to: Whereabouts): void {
    where.value = to;
    history.replaceState(history.state, '', addressOf(...pathTo(to)));
  }

  return [where.value, go];
}
