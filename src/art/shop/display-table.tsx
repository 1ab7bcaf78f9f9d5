import type { VNode } from 'preact';
import type { TitleId } from '../../sim/career/content/titles.ts';
import { CoverArt } from '../books/cover.tsx';
import { picture, type Sprite } from '../kit/painted/sprite.ts';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, box, line, mirrored, oval, shape, star } from '../kit/shapes.tsx';
import type { Area } from '../kit/stage.tsx';
import { TABLE } from './layout.ts';

const BOX: Area = { x: -54, y: -80, width: 108, height: 86 };
const COVER = { width: 60, height: 84 };

/** Covers that face the room, in a centred row standing on `y`. */
function tier(covers: readonly VNode[], y: number, scale: number, step: number): Art {
  const [left, top] = [((1 - covers.length) * step - COVER.width * scale) / 2, y - COVER.height * scale];
  return covers.map((cover, i) => at(left + i * step, top, cover, scale));
}

function drawTable(titles: readonly TitleId[]): Art {
  const covers = titles.map((title) => <CoverArt title={title} />);
  const [scale, step] = covers.length > 6 ? [0.31, 19.4] : [0.35, 27];
  const front = Math.ceil(covers.length / 2);
  return [
    oval(0, 0, 52, 4, PAINT.shade),
    mirrored(line('M42-10l1 9', PAINT.walnut, 5)),
    box(-46, -78, 92, 62, PAINT.gold, 9),
    box(-44, -76, 88, 60, PAINT.cream, 7),
    tier(covers.slice(front), -50, scale, step),
    box(-47, -50, 94, 3, PAINT.teak, 1.5),
    tier(covers.slice(0, front), -17, scale, step),
    box(-51, -17, 102, 7, PAINT.oak, 3),
    shape('M-38-17h76v10l-38 5-38-5z', PAINT.brick),
    line('M-35-9.5l35 4.5 35-4.5', PAINT.gold, 1.6, '0 3.5'),
    star(0, -11.5, 4),
  ];
}

/** "Meja pilihan": the chosen books, on two tiers. */
export function tableSprite(titles: readonly TitleId[]): Sprite {
  return { id: 'table', at: TABLE, pictures: [picture(BOX, drawTable, titles)] };
}
