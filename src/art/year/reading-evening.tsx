import type { VNode } from 'preact';
import type { Base, DishId, Flavour, Way } from '../../sim/career/content/dishes.ts';
import type { GuestId } from '../../sim/career/content/reading-evenings.ts';
import type { WeekId } from '../../sim/career/content/weeks.ts';
import { tabbyCat } from '../kit/cats.tsx';
import { ORNAMENTS } from '../kit/festive/ornaments.tsx';
import { aloft } from '../kit/festive/skies.tsx';
import { garland } from '../kit/garlands.tsx';
import { steam } from '../kit/indoors/household.tsx';
import { TownWindow } from '../kit/indoors/town-window.tsx';
import { table } from '../kit/indoors/woodwork.tsx';
import { glow, Lamp } from '../kit/lights.tsx';
import { mix, PAINT } from '../kit/palette.ts';
import { repeat } from '../kit/patterns.tsx';
import { type Art, at, box, dot, heart, line, mirrored, oval, shape } from '../kit/shapes.tsx';
import { skyAt } from '../kit/sky.tsx';
import { type Size, Stage } from '../kit/stage.tsx';
import { person } from '../people/figure.tsx';
import type { Mood } from '../people/head.tsx';
import type { Looks } from '../people/looks.ts';
import { heldBook, seated } from '../people/readers.tsx';
import { bookcase } from '../shop/extensions.tsx';
import { dishArt } from '../things/dishes.tsx';
import { coverStand, mat } from './furnishings.tsx';
import { GUEST_LOOKS } from './guests.ts';

interface ReadingEveningProps {
  readonly label: string;
  readonly week: WeekId;
  readonly guest: GuestId | undefined;
  readonly owner: Looks;
  /** Up to nine are seated. */
  readonly audience: readonly Looks[];
  /** Up to three, each drawn within 60 by 84 from its origin. */
  readonly covers: readonly VNode[];
  /** There is always tea. */
  readonly snack: DishId | undefined;
  /** From 0 to 3, and undefined until the evening has been held. */
  readonly stars: number | undefined;
}

const ROOM: Size = { width: 400, height: 240 };

/** In the order filled, so that a small audience sits close. */
const SEATS = [152, 248, 116, 284, 80, 320, 200, 42, 358];
const STOOLS = [116, 284, 42, 358];

/** Each star wins over another third of the room. Without one, some are openly bored. */
export function moodAt(seat: number, stars: number | undefined): Mood {
  if (stars === undefined) return 'content';
  if (seat % 3 < stars) return 'glad';
  return stars === 0 && seat % 3 < 2 ? 'worried' : 'content';
}

function listener(looks: Looks, seat: number, stars: number | undefined): Art {
  const x = SEATS[seat] ?? 0;
  const raised = STOOLS.includes(x);
  return at(x, raised ? 200 : 231, [
    raised && [line('M-10 2l-2 10M10 2l2 10', PAINT.walnut, 3), box(-16, -2, 32, 5, PAINT.clay, 2)],
    seated(looks, moodAt(seat, stars)),
    stars === 3 && heart(16, -46, 4.5, PAINT.rose),
  ]);
}

const sockPuppet = (): Art => [
  line('M10-27l10-2 2-12', PAINT.leaf, 6),
  oval(25, -44, 8, 5.5, PAINT.leaf),
  shape('M24-43l9-2v4z', PAINT.brick),
  line('M21-49h0m5 0h0', PAINT.paper, 4.5),
  line('M21.5-49h0m5 0h0', PAINT.ink, 1.8),
];

/** A blirik teapot, in green and white enamel, and a glass. */
const tea = (): Art => [
  line('M-6-11q-9 3 0 8M6-4l6-8', PAINT.mint, 2.2),
  box(-8, -15, 16, 15, PAINT.mint, 5),
  line('M-4-10l2 2m4-3l2 2m-7 5h2m4-1h1', PAINT.moss, 1.6),
  dot(0, -16, 2, PAINT.moss),
  box(13, -10, 8, 10, PAINT.paper, 1.5),
  box(14.5, -7, 5, 6, PAINT.clay),
  at(17, -11, steam(), 0.8),
];

/** "Malam baca": the shop by lamplight, with the guest before the window. */
export function ReadingEvening(props: ReadingEveningProps): VNode {
  const { label, week, guest, owner, audience, covers, snack, stars } = props;
  const sky = skyAt(20, week === 'rains' ? 'rain' : 'clear');
  const hosts = moodAt(0, stars);
  const art = [
    box(0, 0, 400, 140, mix(PAINT.teak, PAINT.plum, 0.3)),
    box(0, 134, 400, 106, PAINT.teak),
    line(repeat(6, 0, 136, 0, 19, 'h400'), PAINT.shade),
    at(200, 0, mirrored([112, 176].map((x) => at(x, 136, bookcase(), 1.15)))),
    at(200, 112, <TownWindow sky={sky} />, 0.97),
    [160, 238].map((x, i) => at(x, 74, aloft(week, sky, i), 0.6)),
    [0, 200].map((x) =>
      at(
        x,
        5,
        garland(200, 9, 7, (i) => ORNAMENTS[week](i, true)),
      ),
    ),
    box(0, 0, 400, 6, PAINT.walnut),
    [26, 374].map((x) => at(x, 58, <Lamp on cord={44} />, 1.1)),
    at(200, 194, mat(176, 43)),
    glow(200, 140, 130),
    oval(200, 168, 42, 11, PAINT.brick),
    line('M163 168a37 8 0 1 0 0-.1', PAINT.gold, 1.5, '0 4'),
    at(92, 156, coverStand(covers)),
    at(
      284,
      154,
      table(40, 26, [
        at(snack ? -24 : -6, 0, tea()),
        snack && at(19, 0, dishArt(...(snack.split('.') as [Base, Way, Flavour])), 0.8),
      ]),
    ),
    person(346, 150, { ...owner, accessories: [...owner.accessories, 'apron'] }, 1.1, hosts),
    guest
      ? at(
          200,
          168,
          [
            person(0, 0, GUEST_LOOKS[guest], 1, hosts),
            guest === 'kakDodo' ? sockPuppet() : at(0, -15, heldBook(GUEST_LOOKS[guest], 2)),
          ],
          1.4,
        )
      : at(202, 168, tabbyCat(), 1.4),
    audience.slice(0, SEATS.length).map((looks, i) => listener(looks, i, stars)),
  ];
  return <Stage size={ROOM} label={label} art={art} />;
}
