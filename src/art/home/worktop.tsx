import './worktop.css';
import type { VNode } from 'preact';
import { area } from '../kit/buttons.tsx';
import { Glow } from '../kit/lights.tsx';
import { cycle, PAINT } from '../kit/palette.ts';
import { type Art, at, box, line, sparkle, times } from '../kit/shapes.tsx';
import { type Area, type Size, Stage } from '../kit/stage.tsx';
import { standing } from '../things/thing-picture.tsx';

interface Choice {
  readonly name: string;
  readonly art: Art;
  readonly chosen: boolean;
  onTap(): void;
}

/** One of the three parts of what is made, and the things on its shelves to choose it from. */
export interface Rack {
  readonly label: string;
  readonly choices: readonly Choice[];
}

interface WorktopProps {
  readonly label: string;
  readonly wall: string;
  /** From the top down. The middle one has two shelves. */
  readonly racks: readonly [Rack, Rack, Rack];
  /** What the choices come to. It stands at the right. */
  readonly result: Art;
  /** How many have been made here, so that each is greeted. */
  readonly made: number;
}

const SIZE: Size = { width: 400, height: 290 };
const AREAS: readonly Area[] = [area(2, 4, 396, 70), area(2, 76, 286, 140), area(2, 218, 396, 70)];
const shelvesOf = (rack: number): number => (rack === 1 ? 2 : 1);
const share = (part: number, whole: number): string => `${(part / whole) * 100}%`;

function placed({ x, y, width, height }: Area): Record<string, string> {
  return {
    left: share(x, SIZE.width),
    top: share(y, SIZE.height),
    width: share(width, SIZE.width),
    height: share(height, SIZE.height),
  };
}

/** A close look at where things are made: tap one thing on each rack. */
export function Worktop({ label, wall, racks, result, made }: WorktopProps): VNode {
  const art = [
    box(0, 0, 400, 290, wall),
    line(times(8, (row) => `M0 ${row * 36 + 18}h400`).join(''), PAINT.shine, 1, '34 2'),
    at(344, 160, <Glow radius={72} />),
    box(292, 196, 104, 10, PAINT.teak, 3),
    at(
      344,
      197,
      <g key={made} class={made ? 'worktop-made' : undefined}>
        {result}
      </g>,
    ),
    made > 0 && [sparkle(304, 112, 6), sparkle(386, 128, 4)],
  ];
  return (
    <Stage size={SIZE} label={label} art={art}>
      {racks.map(({ label: name, choices }, index) => (
        <div
          key={name}
          class="worktop-rack"
          role="group"
          aria-label={name}
          style={{
            ...placed(cycle(AREAS, index)),
            gridTemplateColumns: `repeat(${choices.length / shelvesOf(index)}, minmax(0, 1fr))`,
          }}
        >
          {choices.map((choice) => (
            <button key={choice.name} type="button" aria-pressed={choice.chosen} onClick={choice.onTap}>
              {standing(choice.art)}
              <span>{choice.name}</span>
            </button>
          ))}
        </div>
      ))}
    </Stage>
  );
}

export function rack<Id extends string>(
  label: string,
  ids: readonly Id[],
  names: Readonly<Record<Id, string>>,
  draw: (id: Id) => Art,
  chosen: Id,
  choose: (id: Id) => void,
): Rack {
  return {
    label,
    choices: ids.map((id) => ({ name: names[id], art: draw(id), chosen: id === chosen, onTap: () => choose(id) })),
  };
}
