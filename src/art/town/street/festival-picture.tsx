import type { VNode } from 'preact';
import type { EventId } from '../../../sim/career/content/events.ts';
import type { WeekId } from '../../../sim/career/content/weeks.ts';
import { tabbyCat } from '../../kit/cats.tsx';
import { glow } from '../../kit/lights.tsx';
import { cottage } from '../../kit/outdoors/buildings.tsx';
import { type Light, lightAt } from '../../kit/outdoors/daylight.ts';
import { air, distance, palm } from '../../kit/outdoors/nature.tsx';
import { row, scatter } from '../../kit/patterns.tsx';
import { type Art, at, box, line, mirrored, shape } from '../../kit/shapes.tsx';
import { Stage, WIDE } from '../../kit/stage.tsx';
import { person } from '../../people/figure.tsx';
import { type Looks, looksFrom } from '../../people/looks.ts';
import { heldBook } from '../../people/readers.tsx';
import { festivalGround } from './festival-grounds.tsx';

interface Props {
  readonly label: string;
  readonly week: WeekId;
  readonly event: EventId;
  /** In its second year, or later. */
  readonly isAgain: boolean;
  /** In the middle, from left to right. Four at most. */
  readonly principals: readonly Looks[];
  /** Eighteen at most. */
  readonly crowd: readonly Looks[];
  readonly speaker: Looks | undefined;
  /** Who has been given the book. */
  readonly reader: Looks | undefined;
  /** The house that is being visited. */
  readonly house: ((p: Light) => Art) | undefined;
}

const NIGHTS: { readonly [Week in WeekId]?: number } = { holidays: 19, rains: 20, yearEnd: 23, ramadan: 20 };
/** Passers-by make up the numbers in a small town. */
const LEAST_CROWD = 6;

export function FestivalPicture(props: Props): VNode {
  const { label, week, event, isAgain, principals, crowd, speaker, reader, house } = props;
  const night = NIGHTS[week];
  // The termites' rain has just stopped.
  const p = lightAt(night ?? (isAgain ? 10 : 8), week === 'rains' ? 'community' : event);
  const figure = (looks: Looks, x: number, y: number, scale: number): Art =>
    at(
      x,
      y,
      [
        looks === speaker && glow(0, -34, 44),
        person(0, 0, looks, 1, looks === speaker || reader ? 'glad' : 'content'),
        looks === reader && at(0, looks.age === 'child' ? -12 : -16, heldBook(looks, 0)),
      ],
      looks === speaker ? scale * 1.12 : scale,
    );
  // They gather outward, on each side and in each rank by turns.
  const rank = (isNear: boolean): Art =>
    Array.from({ length: Math.max(crowd.length, LEAST_CROWD) }, (_, i) => {
      const x = 200 + (i % 2 ? 1 : -1) * ((i >> 2) * 28 + (isNear ? 94 : 80));
      return (
        i % 4 > 1 === isNear &&
        figure(crowd[i] ?? looksFrom(i * 5 + week.length), x, isNear ? 256 : 220, isNear ? 0.85 : 0.72)
      );
    });
  const art = [
    distance(p, 300, 120),
    shape('M0 124q100-22 200-4t200-12v80H0z', p.leaf),
    row(9, 16, 140, 46, (i) => at(0, (i % 2) * 8, cottage(p, i, !!night && week !== 'rains')), 0.6),
    box(0, 156, 400, 30, p.grass),
    box(0, 176, 400, 84, p.road),
    line(scatter(30, 190, 66, 'h7'), p.shade, 2.5),
    at(200, 180, mirrored(at(196, 0, palm(p), 2.6))),
    night && [box(0, 0, 400, 260, '#14184055'), glow(200, 226, 150)],
    house && at(200, 186, house(p)),
    festivalGround(p, week, isAgain),
    rank(false),
    rank(true),
    principals.map((looks, i) =>
      figure(looks, 200 + (i - (principals.length - 1) / 2) * 40, 252, looks.age === 'child' ? 1 : 1.2),
    ),
    week === 'rains' && isAgain && at(242, 165, tabbyCat(), 1.3),
    air(p, WIDE.height),
  ];
  return <Stage size={WIDE} label={label} art={art} />;
}
