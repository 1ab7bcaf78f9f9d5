import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { RoomSpot } from '../../../art/home/room-plan.ts';
import { STATIONS } from '../../../sim/career/content/dishes.ts';
import { type Decor, ROOMS, type Room } from '../../../sim/career/content/rooms.ts';
import { type Path, rewriteAddress, subpath } from '../../router.ts';
import { addressOf, homePath, IN_ADDRESS, type Spot } from '../addresses.ts';

export const SPOTS: Readonly<Record<Room, readonly RoomSpot[]>> = {
  bedroom: ['bed', 'wardrobe'],
  workroom: ['smallTable', 'largeTable', 'store'],
  kitchen: [...STATIONS, 'recipeBook', 'counter', 'fridge', 'processor'],
  cellar: ['cauldron', 'keepsakes', 'passage'],
};

export interface Whereabouts {
  readonly room: Room;
  readonly spot?: Spot | undefined;
  /** The piece of decor that is being carried about. */
  readonly placing?: Decor | undefined;
  /** A piece has just been put down, so the picture stays in sight. */
  readonly admiring?: boolean;
}

/** Several spots in the picture can open one line of a room's list. */
export function drawerOf(spot: Spot): Spot {
  if (STATIONS.some((station) => station === spot)) return 'stove';
  return spot === 'processor' ? 'fridge' : spot;
}

export function spotsIn(room: Room): Spot[] {
  return [...SPOTS[room], 'decor'];
}

function addressed([, roomWord, spotWord]: Path): Whereabouts {
  const room = ROOMS.find((id) => IN_ADDRESS[id] === roomWord) ?? 'workroom';
  return { room, spot: spotsIn(room).find((id) => IN_ADDRESS[id] === spotWord) };
}

/** Where the owner is at home. The address follows, but takes no step in the history: one Back leaves the house. */
export function useWhereabouts(): readonly [Whereabouts, (to: Whereabouts) => void] {
  const path = subpath.value;
  const linked = useMemo(() => addressed(path), [path]);
  // A walk knows more than its address tells, such as what is carried. That holds until a link leads elsewhere.
  const lastWalk = useSignal<{ path: Path; to: Whereabouts } | undefined>(undefined);
  const walked = lastWalk.value?.path === path ? lastWalk.value.to : undefined;

  useLayoutEffect(() => {
    if (!walked) scrollTo(0, 0);
  }, [path]);

  function go(to: Whereabouts): void {
    rewriteAddress(addressOf(...homePath(to)));
    lastWalk.value = { path: subpath.peek(), to };
  }

  return [walked ?? linked, go];
}
