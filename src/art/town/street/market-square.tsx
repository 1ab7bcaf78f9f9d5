import { slattedCrate } from '../../kit/crates.tsx';
import { garland, lantern, pennant } from '../../kit/garlands.tsx';
import { cottage, stall } from '../../kit/outdoors/buildings.tsx';
import type { Light } from '../../kit/outdoors/daylight.ts';
import { air, bush, distance, hen, tree } from '../../kit/outdoors/nature.tsx';
import { cycle } from '../../kit/palette.ts';
import { row, scatter } from '../../kit/patterns.tsx';
import { type Art, at, box, line, times } from '../../kit/shapes.tsx';
import { WIDE } from '../../kit/stage.tsx';

const NEW_STALLS = [138, 48, 352];

export function marketSquare(p: Light, stalls: number, keeperX: number): readonly [back: Art, front: Art] {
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
    at(keeperX, 250, stall(p, 0, true, true), 2.9),
    at(176, 254, [slattedCrate(), at(0, -26, hen(p), 1.6)]),
    air(p, WIDE.height),
  ];
  return [back, front];
}
