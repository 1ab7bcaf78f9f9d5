import './worktop.css';
import type { VNode } from 'preact';
import { PAINT } from '../kit/palette.ts';
import { type Art, box, sparkle } from '../kit/shapes.tsx';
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
  /** From the top down. The result stands beside the middle one. */
  readonly racks: readonly [Rack, Rack, Rack];
  /** What the choices come to. */
  readonly result: Art;
  /** How many have been made here, so that each is greeted. */
  readonly made: number;
}

/** A close look at where things are made: tap one thing on each rack. Its shelves wrap, so that no name has to shrink. */
export function Worktop({ label, wall, racks, result, made }: WorktopProps): VNode {
  return (
    <div class="worktop" role="group" aria-label={label} style={{ backgroundColor: wall }}>
      {racks.map(({ label: name, choices }) => (
        <div
          key={name}
          class={choices.length % 5 ? 'worktop-rack' : 'worktop-rack fives'}
          role="group"
          aria-label={name}
        >
          {choices.map((choice) => (
            <button key={choice.name} type="button" aria-pressed={choice.chosen} onClick={choice.onTap}>
              {standing(choice.art)}
              <span>{choice.name}</span>
            </button>
          ))}
        </div>
      ))}
      <svg viewBox="-56 -112 112 124" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
        {box(-52, -1, 104, 10, PAINT.teak, 3)}
        <g key={made} class={made ? 'worktop-made' : undefined}>
          {result}
        </g>
        {made > 0 && [sparkle(-40, -85, 6), sparkle(42, -69, 4)]}
      </svg>
    </div>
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
