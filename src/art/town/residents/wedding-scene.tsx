import type { VNode } from 'preact';
import type { SuitorId } from '../../../sim/career/content/scenes/neighbours.ts';
import { garland, lantern, pennant } from '../../kit/garlands.tsx';
import { lightAt } from '../../kit/outdoors/daylight.ts';
import { bush, distance } from '../../kit/outdoors/nature.tsx';
import { PAINT } from '../../kit/palette.ts';
import { type Art, at, box, line, mirrored, shape } from '../../kit/shapes.tsx';
import { Stage, WIDE } from '../../kit/stage.tsx';
import { CAST } from '../../people/cast.ts';
import { person } from '../../people/figure.tsx';
import type { Looks } from '../../people/looks.ts';

interface WeddingSceneProps {
  readonly label: string;
  readonly owner: Looks;
  readonly spouse: SuitorId;
  readonly guests: readonly Looks[];
}

const { brick, cream, gold, ink, leaf, paper, sky, teak } = PAINT;

/** The right half of the roof over the dais. */
const ROOFS = {
  tent: 'M0 30L84 62v10H0',
  joglo: 'M0 14h20l16 36 52 22H0',
  gable: 'M0 8Q30 56 84 72H0',
  swallowtail: 'M0 38q40 0 58-16-4 34 34 34l-14 16H0',
  gonjong: 'M0 44q30 0 38-36 4 26-2 42 40 0 56-32-2 40-18 54H0',
};

/** Each family's roof, and what the couple wear under it. */
const CUSTOMS: Readonly<Record<SuitorId, readonly [roof: string, dress: string]>> = {
  sari: [ROOFS.tent, paper],
  bayu: [ROOFS.tent, sky],
  ningsih: [ROOFS.joglo, ink],
  togar: [ROOFS.gable, ink],
  meilan: [ROOFS.swallowtail, brick],
  rina: [ROOFS.tent, paper],
  daeng: [ROOFS.gable, leaf],
  arif: [ROOFS.gonjong, brick],
};

/** The couple on their dais, between yellow palm leaves, with the town on either side. */
export function WeddingScene({ label, owner, spouse, guests }: WeddingSceneProps): VNode {
  const p = lightAt(10, 'sunny');
  const [roof, colour] = CUSTOMS[spouse];
  const wed = (x: number, looks: Looks): Art => {
    const accessories = spouse === 'togar' ? [...looks.accessories, 'ulos' as const] : looks.accessories;
    const top = looks.top === 'dress' || (looks !== owner && spouse === 'rina') ? 'kebaya' : looks.top;
    return person(x, 192, { ...looks, top, cloth: 'batik', colour, accent: gold, accessories }, 1.6, 'glad');
  };
  const crowd = [CAST.baker, CAST.lawyer, CAST.barber, CAST.gono, ...guests].map((looks, i) => {
    const isNear = i < 10;
    const x = 200 + (i % 2 ? 1 : -1) * (isNear ? 58 + (i >> 1) * 31 : (i >> 1) * 22 - 16);
    return person(x, isNear ? 256 : 206, looks, isNear ? 0.95 : 0.8, 'glad');
  });
  const half = [
    line('M176 200V70q0-44-34-34v12', teak, 2.5),
    shape('M142 46l8 16-8 30-8-30', gold),
    at(72, 72, garland(104, 12, 5, spouse === 'meilan' ? lantern : pennant)),
    box(-1, 70, 73, 120, cream),
    line('M68 72v116M0 72q10 46 62 60', gold, 5),
    shape(`${roof}h-1V46`, brick),
    line('M0 72h78', gold, 4, '0 7'),
    box(-1, 186, 81, 14, teak),
    shape('M-1 200h27l12 60H-1', brick),
    at(62, 192, bush(p, paper), 1.3),
  ];
  const art = [
    distance(p, 60, 132),
    box(0, 130, 400, 130, p.grass),
    at(200, 0, mirrored(half)),
    wed(178, owner),
    wed(222, CAST[spouse]),
    crowd.reverse(),
  ];
  return <Stage size={WIDE} label={label} art={art} />;
}
