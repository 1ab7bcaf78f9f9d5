import type { VNode } from 'preact';
import type { EventId } from '../../../sim/career/content/events.ts';
import type { Hobby, ResidentId } from '../../../sim/career/content/residents.ts';
import { area, buttons, type Target } from '../../kit/buttons.tsx';
import { curtainedWindow, pendant, rug } from '../../kit/indoors/fittings.tsx';
import { roomShell } from '../../kit/indoors/room-shell.tsx';
import { framed, table } from '../../kit/indoors/woodwork.tsx';
import { Glow, tableLamp } from '../../kit/lights.tsx';
import { cycle, mix, PAINT } from '../../kit/palette.ts';
import { Plant } from '../../kit/plant.tsx';
import { type Art, at, box, dot, heart, line, mirrored, oval, shape } from '../../kit/shapes.tsx';
import { type Sky, skyOf } from '../../kit/sky.tsx';
import { Stage, WIDE } from '../../kit/stage.tsx';
import { badges } from '../../kit/tap-signs.tsx';
import type { Tappable } from '../../kit/tappable.ts';
import { Figure } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';
import { heldBook } from '../../people/readers.tsx';
import type { Furnishing } from './furnishing.ts';
import { furnishingOf } from './hobbies.tsx';
import { MEMENTOS } from './mementos.tsx';

interface NeighbourSceneProps {
  readonly label: string;
  readonly hobby: Hobby;
  readonly room: 'front' | 'private';
  readonly hour: number;
  readonly event: EventId;
  readonly resident: Looks;
  readonly glad: boolean;
  /** Whose story the private room holds, and whether it has been seen through. */
  readonly story: { readonly of: ResidentId; readonly mended: boolean };
  /** Who have come with something in their hands: a book if alone, and otherwise trays. */
  readonly callers?: readonly Looks[];
  /** The door leads to the other of the two rooms. */
  readonly spots: { readonly door?: Tappable | undefined };
}

const CALLERS_AT = [126, 62, 278, 342];
const DOOR = area(324, 46, 68, 132);

function door(colour: string): VNode {
  return at(358, 176, [
    shape('M-32 0v-84a32 28 0 0 1 64 0V0z', PAINT.teak),
    shape('M-26 0v-83a26 23 0 0 1 52 0V0z', colour),
    shape('M-16-78a16 17 0 0 1 32 0z', PAINT.lamplight),
    line('M0-78v-17m0 17l-11-12M0-78l11-12', PAINT.teak, 1.4),
    mirrored(line('M4-68h13v22H4zM4-36h13v27H4z', PAINT.shine, 1.4)),
    dot(-21, -42, 3, PAINT.gold),
    oval(0, 12, 28, 6, PAINT.oak),
    line('M-23 12a23 3.5 0 1 0 0-.1', PAINT.cream, 1, '2 2'),
  ]);
}

const tray = (): Art => [box(-9, -8, 18, 8, PAINT.rose, 3), line('M-13 0h26M0 0v-8l-4-3h8l-4 3', PAINT.gold, 2)];

function frontRoom({ colour, hung, standing, token }: Furnishing, sky: Sky): Art {
  return [
    roomShell({ wall: PAINT.cream, pattern: 'weave', dado: mix(colour, PAINT.cream, 0.55) }, sky.dark),
    rug(mix(colour, PAINT.cream, 0.2)),
    curtainedWindow(204, sky, colour),
    at(74, 66, hung()),
    at(76, 208, [oval(0, 0, 52, 5, PAINT.shade), standing()]),
    at(282, 196, table(28, 40, token())),
    at(378, 256, <Plant />, 1.3),
    pendant(300, sky.lampsOn),
  ];
}

/** The curtains are drawn here whatever the hour, and a lamp hangs over what matters. */
function privateRoom({ colour, token }: Furnishing, memento: Art): Art {
  return [
    roomShell({ wall: mix(colour, PAINT.plaster, 0.7), pattern: 'planks', dado: colour, floor: PAINT.straw }, 1),
    rug(mix(colour, PAINT.walnut, 0.3)),
    box(156, 40, 88, 70, mix(colour, PAINT.ink, 0.3), 4),
    line('M168 44v62m14-62v62m36-62v62m14-62v62', PAINT.shade, 3),
    line('M200 42v66M150 40h100', PAINT.gold, 2),
    box(0, 0, 400, 260, '#40182820'),
    at(302, 130, <Glow radius={130} />),
    at(82, 130, <Glow radius={120} />),
    at(82, 212, table(64, 44, at(0, 0, memento, 2.1))),
    pendant(82, true),
    at(286, 76, framed(18, 22, PAINT.cream, heart(0, 0, 5, PAINT.rose))),
    at(282, 196, table(38, 40, [at(20, 0, tableLamp('#f7c455'), 1.4), at(-16, 0, token(), 0.85)])),
  ];
}

/** A resident at home. */
export function NeighbourScene(props: NeighbourSceneProps): VNode {
  const { label, hobby, room, hour, event, resident, glad, story, callers = [], spots } = props;
  const furnishing = furnishingOf(hobby);
  const targets: readonly Target[] = [[DOOR, spots.door]];
  const art = [
    room === 'front'
      ? frontRoom(furnishing, skyOf(hour, event))
      : privateRoom(furnishing, MEMENTOS[story.of](story.mended)),
    door(furnishing.colour),
    at(200, 244, <Figure looks={resident} mood={glad ? 'glad' : 'content'} />, 2.25),
    glad && [heart(240, 122, 7), heart(162, 130, 5, PAINT.rose)],
    callers.map((looks, i) =>
      at(
        cycle(CALLERS_AT, i),
        254,
        [<Figure looks={looks} />, at(0, -16, callers[1] ? tray() : heldBook(looks, 0))],
        2.1,
      ),
    ),
    badges(targets),
  ];
  return (
    <Stage size={WIDE} label={label} art={art}>
      {buttons(targets)}
    </Stage>
  );
}
