import type { VNode } from 'preact';
import type { EventId } from '../../../sim/career/content/events.ts';
import type { WeekId } from '../../../sim/career/content/weeks.ts';
import { around, button } from '../../kit/buttons.tsx';
import { garland, pennant } from '../../kit/garlands.tsx';
import { glow } from '../../kit/lights.tsx';
import { cottage, roof, wheel } from '../../kit/outdoors/buildings.tsx';
import { type Light, lightAt } from '../../kit/outdoors/daylight.ts';
import { air, bush, hen, meadow, tree } from '../../kit/outdoors/nature.tsx';
import { BRIGHTS, PAINT } from '../../kit/palette.ts';
import { scatter } from '../../kit/patterns.tsx';
import { type Art, at, box, dot, line, mirrored, oval, shape, sparkle, times, words } from '../../kit/shapes.tsx';
import { type Size, Stage } from '../../kit/stage.tsx';
import { invitation, plaque } from '../../kit/tap-signs.tsx';
import { isOpen, type Named } from '../../kit/tappable.ts';
import { person } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';
import { buildingSite, field, hillside, SITES, TERRACE_PATHS } from './hillside.tsx';
import { lamplit, lamps } from './lamplight.tsx';
import { bakery, barber, bookshop, type Front, hut, lawyer, market, mineMouth } from './shopfronts.tsx';
import { parade, takbiranOnTheHill } from './takbiran.tsx';
import { seasoned, weekAtHome, weekInTheStreet, weekOnTheHill } from './town-week.tsx';

type PlaceId = 'shop' | 'bakery' | 'barber' | 'lawyer' | 'market' | 'gono' | 'mine' | 'villages';

/** A place or a house. It is marked while something is waiting there. */
export type Site = Named & { readonly awaited?: boolean };

interface TownSign {
  readonly name: string;
  readonly population: string;
  readonly festive: boolean;
}

interface TownSceneProps {
  readonly label: string;
  readonly hour: number;
  readonly event: EventId;
  /** The town is dressed for it. */
  readonly week?: WeekId | undefined;
  /** The last day of Ramadan, which has a dress of its own. */
  readonly isTakbiran?: boolean;
  readonly places: Readonly<Record<PlaceId, Site>>;
  readonly strollers: readonly Looks[];
  /** Sixteen at most. */
  readonly houses: readonly (Site & { readonly lit: boolean; readonly empty: boolean })[];
  /** The next house's site. */
  readonly plot: Named | undefined;
  readonly sign: TownSign | undefined;
}

const TOWN: Size = { width: 400, height: 458 };
const STREET = 374;
/** Where those who are out stand about in the street, in the order filled. */
const STROLLS = [150, 250, 72, 326, 24, 130];

const signpost: Front = (p, open) => [
  oval(0, 0, 14, 3, p.shade),
  line('M0 0v-48', p.teak, 4),
  shape('M-35-44h66l10 11-10 11h-66z', open ? p.oak : p.stone),
  shape('M14-18h-28l-5 4 5 4h28z', p.straw),
  at(14, 1, bush(p, p.gold), 0.7),
];

/** In reading order, with how wide and high each one's button is, and how far below its foot its plaque hangs. */
const PLACES: readonly (readonly [PlaceId, Front, x: number, y: number, width: number, up: number, plaque: number])[] =
  [
    ['shop', bookshop, 200, STREET, 96, 82, -39],
    ['bakery', bakery, 42, STREET, 72, 70, -41],
    ['barber', barber, 115, STREET, 68, 70, -41],
    ['lawyer', lawyer, 285, STREET, 68, 70, -41],
    ['market', market, 358, STREET, 72, 70, -53],
    ['gono', hut, 46, 100, 72, 46, 7],
    ['mine', mineMouth, 352, 100, 72, 46, 7],
    ['villages', signpost, 348, 442, 80, 50, -33],
  ];

/** A pedicab, waiting for a fare. */
function becak(p: Light): Art {
  return [
    line('M0-7h17l-4-12h4M5-9l2-12h3', p.ink, 1.3),
    at(18, -6, wheel(p, 5.5)),
    shape('M-16-7l3-6h6v-6H4v12z', p.clay),
    shape('M-13-27q17-6 17 9h-6q0-8-11-9', p.indigo),
    at(-4, -6, wheel(p, 5.5)),
  ];
}

function foreground(p: Light, week: WeekId | undefined): Art {
  const stream = 'M110 450q20-30 70-27t70-2 50 30';
  const lamp = [
    line('M0 0v-26', p.ink, 1.8),
    p.above.lampsOn && glow(0, -29, 28),
    box(-3, -33, 6, 7, p.pane, 1.5),
    shape('M-5-32l5-5 5 5z', p.ink),
  ];
  return [
    box(0, 352, 400, 50, p.road),
    box(0, 352, 400, 9, p.shade),
    line(scatter(40, 365, 20, 'h4'), '#b9884d44', 2.4),
    shape('M0 392q100-9 200-2t200-3v53H0z', p.grass),
    meadow(p, 398, 42),
    line(stream, p.paddy, 22),
    line(stream, p.water, 17),
    line(stream, p.shine, 1.2, '7 16'),
    shape('M186 388h28l3 52h-34z', p.road),
    box(181, 410, 38, 27, p.oak, 2),
    line('M182 415h36m-36 6h36m-36 6h36m-36 6h36', p.shade),
    line('M181 406v29m38-29v29', p.brick, 3),
    at(232, 404, hen(p), 0.8),
    at(166, 408, lamp),
    at(244, 406, lamp),
    week !== 'independence' && at(288, 384, becak(p)),
    at(104, 378, hen(p)),
    at(117, 380, hen(p), 0.55),
    at(276, 410, bush(p, p.rose)),
    at(392, 442, bush(p, p.paper), 1.3),
  ];
}

function townSign(p: Light, { name, population, festive }: TownSign): Art {
  const balloon = (i: number): Art => [line('M0 0v-20', p.paper, 0.6), oval(0, -24, 4.5, 5.5, BRIGHTS[i] ?? p.clay)];
  return [
    mirrored([line('M40 0v-40', p.walnut, 4), festive && times(3, (i) => at(50, -32, balloon(i), 1, i * 22 - 18))]),
    box(-52, -42, 104, 33, p.teak, 4),
    box(-49.5, -40, 99, 28.5, PAINT.cream, 3),
    at(0, -42, roof(p, 56, 8, p.brick)),
    words(0, -32, name, 12, PAINT.ink, 92),
    words(0, -19, population, 10, PAINT.brick, 92),
    mirrored(at(44, 3, bush(p, p.rose), 0.8)),
    festive && [at(-36, -10, garland(72, 3, 7, pennant)), mirrored([sparkle(24, -57, 4), dot(36, -54, 1.5, p.clay)])],
  ];
}

/** At the door, where it hides nobody's name. */
function mark(x: number, y: number, site: Site | undefined): Art {
  return site?.awaited && at(x, y - 2, invitation(0, 0, site, 'talk'), 0.8);
}

/** Lembah Senja from across the stream: the main street, and the houses on the terraces above it. */
export function TownScene(props: TownSceneProps): VNode {
  const { label, hour, event, isTakbiran, places, houses, strollers, plot, sign } = props;
  // The ketupat are up by then.
  const week = isTakbiran ? 'lebaran' : props.week;
  const p = seasoned(lamplit(lightAt(hour, event)), week);
  const dwellers = SITES.map((site, i) => ({ ...site, thing: i === houses.length ? plot : houses[i] }));
  const art = [
    hillside(p),
    week && weekOnTheHill(p, week),
    isTakbiran && takbiranOnTheHill(p),
    lamps(
      p,
      SITES.filter((_, i) => houses[i]?.lit),
      TERRACE_PATHS,
    ),
    dwellers.map(({ x, y, thing }, i) => {
      const house = houses[i];
      if (house) return at(x, y, cottage(p, i, house.lit, house.empty));
      return at(x, y, thing ? buildingSite(p) : field(p, i));
    }),
    week && SITES.map(({ x, y }, i) => houses[i]?.empty === false && at(x, y, weekAtHome(p, week, i))),
    at(0, 18, foreground(p, week)),
    PLACES.map(([id, front, x, y]) => at(x, y, front(p, isOpen(places[id])))),
    sign?.festive && [0, 250].map((x) => at(x, 292, garland(150, 5, 12, pennant))),
    STROLLS.map((x, i) => strollers[i] && person(x, STREET + 28 + (i % 2) * 2, strollers[i], 0.5)),
    isTakbiran ? at(236, 408, parade(p), 1.05) : week && weekInTheStreet(p, week),
    at(70, 450, sign ? townSign(p, sign) : [at(-24, 0, tree(p, p.rose), 1.3), at(8, 0, bush(p, p.gold))]),
    air(p, TOWN.height),
    dwellers.map(({ x, y, thing }) => thing && plaque(x, y + 6, thing, 9.5, 50)),
    PLACES.map(([id, , x, y, width, , down]) => plaque(x, y + down, places[id], 10.5, width - 14)),
    PLACES.map(([id, , x, y]) => mark(x, y, places[id])),
    SITES.map(({ x, y }, i) => mark(x, y, houses[i])),
  ];
  return (
    <Stage size={TOWN} label={label} art={art}>
      {PLACES.map(([id, , x, y, width, up]) => button(id, around(x, y, width, up, 14), places[id]))}
      {dwellers.map(({ x, y, thing }, i) => thing && button(i, around(x, y, 60, 46, 14), thing))}
    </Stage>
  );
}
