import type { VNode } from 'preact';
import type { EventId } from '../../sim/career/content/events.ts';
import { Lamp } from '../kit/lamp.tsx';
import { type Light, lightAt } from '../kit/light.ts';
import { cycle } from '../kit/palette.ts';
import { Vine } from '../kit/plant.tsx';
import { at, box, line, times } from '../kit/shapes.tsx';
import { Stage } from '../kit/stage.tsx';
import { TownWindow } from '../kit/window.tsx';
import type { Looks } from '../people/looks.ts';
import type { Tappable } from '../shop/view.ts';
import { cottage, stall } from './buildings.tsx';
import { INTERIORS, type Interior } from './interiors.tsx';
import { air, bush, distance, hen, tree } from './nature.tsx';
import { type Art, crate, garland, lantern, pennant, person, row, scatter, WIDE } from './parts.tsx';
import { around, button, invitation } from './plaque.tsx';

interface PlaceSceneProps {
  readonly label: string;
  readonly place: Interior | 'market';
  readonly hour: number;
  readonly event: EventId;
  readonly keeper: Looks;
  readonly visitor: Looks;
  /** The market shows six of them, and a room two. */
  readonly crowd?: readonly Looks[] | undefined;
  /** How often the market has been enlarged, from 0 to 3. */
  readonly stalls?: number | undefined;
  readonly talk: Tappable;
}

const KEEPER_X = 262;
/** Back to front, as x and y. */
const SHOPPERS = [96, 190, 170, 192, 362, 204, 26, 218, 70, 236, 372, 250];
const NEW_STALLS = [138, 48, 352];

function square(p: Light, stalls: number): readonly [back: Art, front: Art] {
  const back = [
    distance(p, 130, 108),
    box(0, 108, 400, 50, p.grass),
    row(7, 20, 132, 60, (i) => (i % 3 === 1 ? tree(p) : cottage(p, i, p.above.lampsOn)), 0.95),
    box(0, 142, 400, 118, p.road),
    line(scatter(70, 150, 108, 'h6'), '#b9884d38', 3.5),
    at(320, 160, tree(p, p.gold), 3.2),
    NEW_STALLS.map((x, i) => at(x, 172, i < stalls ? stall(p, i + 1) : bush(p, cycle([p.rose, p.gold], i)), 1.45)),
    times(stalls ? 2 : 1, (i) =>
      at(0, 14 + i * 26, garland(400, 18, p.above.lampsOn ? 9 : 24, p.above.lampsOn ? lantern : pennant)),
    ),
  ];
  const front = [
    at(KEEPER_X, 250, stall(p, 0, true, true), 2.9),
    at(176, 254, [crate(), at(0, -26, hen(p), 1.6)]),
    air(p, WIDE.height),
  ];
  return [back, front];
}

/** Calling on one of the town's keepers. */
export function PlaceScene(props: PlaceSceneProps): VNode {
  const { label, place, keeper, visitor, crowd = [], stalls = 0, talk } = props;
  const p = lightAt(props.hour, props.event);
  const outside = place === 'market';
  const [back, front] = outside ? square(p, stalls) : INTERIORS[place]();
  const art = [
    back,
    outside
      ? crowd
          .slice(0, 6)
          .map((looks, i) => person(cycle(SHOPPERS, i * 2), cycle(SHOPPERS, i * 2 + 1), looks, 1.05 + i * 0.07))
      : [
          at(84, 116, <TownWindow sky={p.above} />, 0.9),
          box(0, 0, 400, 260, `rgba(110,45,25,${p.above.dark * 0.2})`),
          at(4, 10, <Vine leaves={8} />, 1.3),
          [84, 314].map((x) => at(x, 32, <Lamp on={p.above.lampsOn} cord={10} />)),
          crowd.slice(0, 2).map((looks, i) => person(84 - i * 38, 216 + i * 26, looks, 1.5)),
        ],
    person(KEEPER_X, place === 'barber' ? 232 : outside ? 240 : 214, keeper, outside ? 1.5 : 1.75, 'glad'),
    front,
    person(128, 242, visitor, outside ? 1.55 : 1.75),
    invitation(KEEPER_X, outside ? 140 : place === 'barber' ? 122 : 108, talk, 'talk'),
  ];
  return (
    <Stage size={WIDE} label={label} art={art}>
      {button('talk', around(KEEPER_X, 200, 84, outside ? 104 : 128, 34), talk)}
    </Stage>
  );
}
