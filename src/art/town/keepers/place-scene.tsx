import type { VNode } from 'preact';
import type { EventId } from '../../../sim/career/content/events.ts';
import { around, button } from '../../kit/buttons.tsx';
import { TownWindow } from '../../kit/indoors/town-window.tsx';
import { Lamp } from '../../kit/lights.tsx';
import { lightAt } from '../../kit/outdoors/daylight.ts';
import { cycle } from '../../kit/palette.ts';
import { Vine } from '../../kit/plant.tsx';
import { at, box } from '../../kit/shapes.tsx';
import { Stage, WIDE } from '../../kit/stage.tsx';
import { invitation } from '../../kit/tap-signs.tsx';
import type { Tappable } from '../../kit/tappable.ts';
import { person } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';
import { marketSquare } from '../street/market-square.tsx';
import { INTERIORS, type Interior } from './interiors.tsx';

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

/** Calling on one of the town's keepers. */
export function PlaceScene(props: PlaceSceneProps): VNode {
  const { label, place, keeper, visitor, crowd = [], stalls = 0, talk } = props;
  const p = lightAt(props.hour, props.event);
  const outside = place === 'market';
  const [back, front] = outside ? marketSquare(p, stalls, KEEPER_X) : INTERIORS[place]();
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
