import type { VNode } from 'preact';
import type { ChapterId } from '../../sim/career/content/scenes/chapters.ts';
import { calicoCat } from '../kit/cats.tsx';
import { TownWindow } from '../kit/indoors/town-window.tsx';
import { glow, Lamp } from '../kit/lights.tsx';
import { cottage } from '../kit/outdoors/buildings.tsx';
import { type Light, lightAt } from '../kit/outdoors/daylight.ts';
import { distance, palm, tree } from '../kit/outdoors/nature.tsx';
import { mix, PAINT } from '../kit/palette.ts';
import { row, scatter } from '../kit/patterns.tsx';
import { Vine } from '../kit/plant.tsx';
import { type Art, at, box, line, mirrored, shape, sparkle } from '../kit/shapes.tsx';
import { Stage, WIDE } from '../kit/stage.tsx';
import { CAST } from '../people/cast.ts';
import { person } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { facade } from '../shop/facade.tsx';
import { anasPhotograph, cakeCover, lineOfCards, paperLantern, pinisi } from '../shop/mementos.tsx';
import { INTERIORS } from '../town/keepers/interiors.tsx';
import { VILLAGER_LOOKS } from '../town/villages/villagers.ts';

interface Props {
  readonly chapter: ChapterId;
  readonly label: string;
  readonly owner: Looks;
  readonly speaker: string | undefined;
  /** The chapter has come to what it brings. */
  readonly isRevealed: boolean;
}

function indoors(place: 'bakery' | 'barber', keeper: Art, owner: Looks): Art {
  const [back, front] = INTERIORS[place]();
  return [
    back,
    at(84, 116, <TownWindow sky={lightAt(17.5, 'sunny').above} />, 0.9),
    at(4, 10, <Vine leaves={8} />, 1.3),
    [84, 314].map((x) => at(x, 32, <Lamp on cord={10} />)),
    keeper,
    front,
    person(110, 246, owner, 1.8),
  ];
}

/** The shop's step, from close by. */
function doorstep(p: Light): Art {
  return [
    distance(p, 40, 110),
    at(4, 206, tree(p, p.rose), 3),
    box(0, 200, 400, 60, p.road),
    line(scatter(30, 224, 34, 'h9'), PAINT.shade, 3),
    at(214, 214, facade(p, []), 1.45),
  ];
}

function shining(x: number, y: number, thing: Art, scale: number): Art {
  return [
    glow(x, y - 16 * scale, 34 * scale),
    at(x, y, thing, scale),
    sparkle(x - 20 * scale, y - 26 * scale, 6),
    sparkle(x + 19 * scale, y - 32 * scale, 4),
  ];
}

function bundle(colour: string): Art {
  return [
    shape('M-18 0q-4-14 6-18l4-9 4 8 8-11 3 12Q22-14 18 0z', colour),
    line('M-17-6h35M-14-13h28M-8-17V0M6-17V0', PAINT.cream, 0.8),
  ];
}

function umbrella(): Art {
  return [
    line('M0 0v-44', PAINT.walnut, 1.4),
    shape('M-25-34q25-26 50 0-6-4-12.5 0Q6-38 0-34q-6-4-12.5 0-6.5-4-12.5 0', PAINT.indigo),
  ];
}

function lastEvening({ owner, speaker, isRevealed }: Props): Art {
  const p = lightAt(18.4, 'sunny');
  const friends = [
    ['barber', 46, CAST.barber],
    ['baker', 96, CAST.baker],
    ['aminah', 148, CAST.aminah],
    ['marsih', 304, VILLAGER_LOOKS.marsih],
    ['gono', 354, CAST.gono],
  ] as const;
  const house = (i: number): Art => [isRevealed && glow(0, -12, 30), cottage(p, i, isRevealed)];
  return [
    distance(p, 60, 62),
    shape('M0 58q110-30 210-8t190-6v160H0z', p.leaf),
    row(8, 30, 66, 49, (i) => at(0, (i % 2) * 9, house(i)), 0.5),
    shape('M0 92q100-18 200 0t200-6v120H0z', p.moss),
    row(7, 18, 112, 61, (i) => at(0, (i % 2) * 6, house(i + 8)), 0.68),
    box(0, 204, 400, 56, mix(p.road, p.clay, 0.2)),
    at(200, 208, [mirrored(at(186, 2, palm(p), 2.4)), at(0, 0, facade(p, []), 0.76)]),
    glow(200, 226, 130),
    [138, 152, 166].map((y) => at(200, y, mirrored(at(0, 0, lineOfCards(190, 7, 20))))),
    friends.map(([id, x, looks]) => person(x, 252, looks, 1.15, isRevealed || id === speaker ? 'glad' : 'content')),
    person(214, 254, owner, 1.2, isRevealed ? 'glad' : 'content'),
    at(214, 232, [box(-8, -9, 16, 19, PAINT.paper, 1), line('M-5-5H5M-5-1H5M-5 3H5M1 7h4', PAINT.indigo, 0.7)], 1, -6),
    at(258, 254, calicoCat(), 1.1),
  ];
}

const PICTURES: Readonly<Record<ChapterId, (props: Props) => Art>> = {
  tudung: ({ owner, isRevealed }) => [
    indoors('bakery', person(262, 214, CAST.baker, 1.75, 'glad'), owner),
    isRevealed && shining(190, 200, cakeCover(), 1.9),
  ],
  potret: ({ owner, isRevealed }) => [
    indoors('barber', person(262, 240, CAST.barber, 1.8, 'glad'), owner),
    isRevealed && shining(192, 206, anasPhotograph(), 2.5),
  ],
  pinisi: ({ owner, isRevealed }) => [
    doorstep(lightAt(16.5, 'sunny')),
    person(104, 250, owner, 2),
    person(306, 250, CAST.gono, 2.05, isRevealed ? 'glad' : 'content'),
    isRevealed ? shining(246, 222, pinisi(), 2.3) : at(268, 222, bundle(PAINT.plum), 1.5),
  ],
  lampion: ({ owner, isRevealed }) => [
    doorstep(lightAt(17.8, isRevealed ? 'sunny' : 'rain')),
    person(104, 250, owner, 2),
    person(isRevealed ? 276 : 306, 250, VILLAGER_LOOKS.marsih, 1.9, isRevealed ? 'glad' : 'content'),
    isRevealed
      ? shining(214, 214, paperLantern(), 2.3)
      : [
          at(272, 218, umbrella(), 1.6, -22),
          at(256, 222, bundle(PAINT.teak), 1.1),
          line(scatter(90, 0, 250, 'l-3 10'), PAINT.shine, 1.2),
        ],
  ],
  kartu: lastEvening,
};

export function ChapterPicture(props: Props): VNode {
  return <Stage size={WIDE} label={props.label} art={PICTURES[props.chapter](props)} />;
}
