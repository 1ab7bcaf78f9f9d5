import type { VNode } from 'preact';
import type { EventId } from '../../sim/career/content/events.ts';
import type { Decor, Room } from '../../sim/career/content/rooms.ts';
import { area, buttons, type Target } from '../kit/buttons.tsx';
import { roomShell } from '../kit/indoors/room-shell.tsx';
import { PAINT } from '../kit/palette.ts';
import { at, oval } from '../kit/shapes.tsx';
import { skyOf } from '../kit/sky.tsx';
import { type Point, Stage, WIDE } from '../kit/stage.tsx';
import { badges } from '../kit/tap-signs.tsx';
import type { Tappable } from '../kit/tappable.ts';
import { Figure } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { DECOR_ART } from '../things/decor.tsx';
import { bareRoom } from './bare-room.tsx';
import { BEDROOM } from './bedroom.tsx';
import { CELLAR } from './cellar.tsx';
import { KITCHEN } from './kitchen.tsx';
import type { Belongings, Plan, RoomSpot } from './room-plan.ts';
import { WORKROOM } from './workroom.tsx';
import './room-scene.css';

export type { RoomSpot };

interface RoomSceneProps extends Belongings {
  readonly label: string;
  readonly room: Room;
  readonly hour: number;
  readonly event: EventId;
  readonly built: boolean;
  /** What stands in this room's three places, from left to right. */
  readonly decor: readonly (Decor | null)[];
  /** While the player is placing a piece: a button for each place, and nothing else can be tapped. */
  readonly places?: readonly Tappable[] | undefined;
  /** Those of other rooms are ignored, as are all in a room that isn't built. */
  readonly spots: Partial<Record<RoomSpot, Tappable>>;
  readonly owner: Looks;
  readonly spouse?: Looks | undefined;
}

const PLANS: Readonly<Record<Room, Plan>> = { bedroom: BEDROOM, workroom: WORKROOM, kitchen: KITCHEN, cellar: CELLAR };

/** A room of the owner's home. */
export function RoomScene(props: RoomSceneProps): VNode {
  const { label, built, decor, places, spots, owner, spouse } = props;
  const plan = PLANS[props.room];
  const sky = skyOf(props.hour, props.event);
  const person = (looks: Looks, x: number): VNode => at(x, 251, <Figure looks={looks} />, 1.35);
  if (!built) return <Stage size={WIDE} label={label} art={[bareRoom(plan, sky), person(owner, 200)]} />;

  const stands: readonly Point[] = [
    { x: 38, y: 254 },
    { x: plan.nookX, y: 186 },
    { x: 362, y: 254 },
  ];
  const targets: readonly Target[] = places
    ? stands.map(({ x, y }, i) => [area(x - 30, y - 62, 60, 66), places[i]])
    : plan.spots(props).map(([spot, where]) => [where, spots[spot]]);
  const art = [
    // No daylight reaches a room without a window.
    roomShell(plan.surfaces, plan.windowX === undefined ? 0.3 : sky.dark),
    plan.draw(props, sky),
    stands.map(({ x, y }, i) => {
      const piece = decor[i];
      return piece && at(x, y, [oval(0, 0, 17, 2.5, PAINT.shade), DECOR_ART[piece]()], 1.35);
    }),
    // Everyone steps out while a piece is placed, so as to hide none of the places.
    !places && [person(owner, plan.ownerX), spouse && person(spouse, plan.ownerX - 42), badges(targets)],
  ];
  return (
    <Stage size={WIDE} label={label} art={art}>
      {buttons(targets, places && { class: 'indoors-place' })}
    </Stage>
  );
}
