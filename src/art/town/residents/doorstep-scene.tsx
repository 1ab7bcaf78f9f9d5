import type { VNode } from 'preact';
import type { EventId } from '../../../sim/career/content/events.ts';
import { around, button } from '../../kit/buttons.tsx';
import { cottage } from '../../kit/outdoors/buildings.tsx';
import { lightAt } from '../../kit/outdoors/daylight.ts';
import { air, bush, distance, hen, meadow, palm, tree } from '../../kit/outdoors/nature.tsx';
import { mix } from '../../kit/palette.ts';
import { repeat } from '../../kit/patterns.tsx';
import { at, line, shape } from '../../kit/shapes.tsx';
import { Stage, WIDE } from '../../kit/stage.tsx';
import { plaque } from '../../kit/tap-signs.tsx';
import type { Tappable } from '../../kit/tappable.ts';
import { person } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';

interface DoorstepSceneProps {
  readonly label: string;
  readonly name: string;
  readonly hour: number;
  readonly event: EventId;
  /** Which of the town's houses it is, so that it looks as it does from afar. */
  readonly number: number;
  readonly lit: boolean;
  readonly visitor: Looks;
  readonly door: Tappable;
}

const HOUSE = { x: 215, y: 204 };

/** A resident's house, from its garden path. */
export function DoorstepScene({ label, name, hour, event, number, lit, visitor, door }: DoorstepSceneProps): VNode {
  const p = lightAt(hour, event);
  const art = [
    distance(p, 60, 132),
    shape('M0 142q120-20 230-4t170-8v130H0z', p.leaf),
    shape('M0 176q160-22 400-6v90H0z', mix(p.grass, p.paddy, 0.4)),
    meadow(p, 184, 72),
    at(352, 196, tree(p, number % 2 ? p.rose : p.gold), 3.2),
    at(34, 200, palm(p), 2.8),
    shape('M60 260q60-20 110-58h90q-30 36-70 58z', p.road),
    at(HOUSE.x, HOUSE.y, cottage(p, number, lit), 4),
    line(`M290 232h110M290 243h110${repeat(6, 298, 252, 20, 0, 'v-28')}`, p.paper, 3.5),
    at(26, 254, bush(p, p.rose), 2),
    at(262, 244, hen(p), 1.6),
    person(122, 246, visitor, 1.5),
    air(p, WIDE.height),
    plaque(HOUSE.x, HOUSE.y + 13, { ...door, name }, 14, 90),
  ];
  return (
    <Stage size={WIDE} label={label} art={art}>
      {button('door', around(HOUSE.x, HOUSE.y, 150, 110, 26), door)}
    </Stage>
  );
}
