import { openBook, Spines } from '../kit/books.tsx';
import { tabbyCat } from '../kit/cats.tsx';
import { glow } from '../kit/lights.tsx';
import { door, roof } from '../kit/outdoors/buildings.tsx';
import { type Light, tintUnder } from '../kit/outdoors/daylight.ts';
import { PAINT } from '../kit/palette.ts';
import { repeat } from '../kit/patterns.tsx';
import { Plant, Vine } from '../kit/plant.tsx';
import { type Art, at, box, dot, line, mirrored } from '../kit/shapes.tsx';
import { type Frontage, OwnFrontage, shopAwning, signboard, wall } from './frontage.tsx';

const lit = (): Art =>
  mirrored([
    glow(79, -44, 84),
    box(38, -78, 82, 60, PAINT.lamplight),
    [0, 1].map((shelf) => at(39, shelf * 30 - 52, <Spines count={12} seed={shelf * 3} />, 0.75)),
    line('M39-51h80M39-21h80', PAINT.oak, 2),
    door(0, 22, 78, PAINT.lamplight),
  ]);

const shuttered = (p: Light): Art =>
  mirrored([
    box(38, -78, 82, 60, p.mint),
    line(`${repeat(10, 38, -72, 0, 5.5, 'h82')}M79-78v60`, p.teal),
    door(0, 22, 78, p.teal),
    line(repeat(9, 3, -6, 0, -6, 'h15'), p.shade, 2),
  ]);

function drawn(frontage: Frontage, p: Light, inside: Art): Art {
  return [
    wall(frontage, tintUnder(p.above), 130, 118, 19),
    door(0, 26, 82, p.teak),
    inside ? [lit(), inside] : [shuttered(p), line('M0 0v-78', p.walnut)],
    mirrored([
      line('M38-19v-59h82v59z', p.walnut, 3),
      line('M35-18h88', p.oak, 4),
      at(79, -91, shopAwning(frontage, tintUnder(p.above), 7), 1.7),
      at(127, -116, <Vine leaves={9} />, 1.3),
      at(134, 4, <Plant />),
    ]),
    box(-32, -1, 64, 6, p.stone, 2),
    at(0, -116, roof(p, 152, 42, p.clay)),
    dot(0, -136, 19, p.brick),
    dot(0, -136, 16, p.teal),
    at(0, -127, openBook(PAINT.gold), 1.1),
    // The lettering takes its style from the class, which not every picture has.
    frontage.name && <g class="kit-art">{at(0, -109, signboard(frontage, 160), 1.3)}</g>,
    at(44, -159, tabbyCat()),
  ];
}

/** The shop from the street, 300 by 170 and standing on the origin. It is shuttered unless someone is `inside`. */
export function facade(p: Light, inside?: Art): Art {
  return <OwnFrontage.Consumer>{(frontage) => drawn(frontage, p, inside)}</OwnFrontage.Consumer>;
}
