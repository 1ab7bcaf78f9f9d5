import type { VNode } from 'preact';
import { CoverArt } from '../books/cover.tsx';
import { picture, type Sprite } from '../kit/painted/sprite.ts';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, box, line, mirrored, oval, shape, star, tag, widthOf } from '../kit/shapes.tsx';
import type { Area, Point } from '../kit/stage.tsx';
import { FOREMOST, TABLE } from './layout.ts';
import type { TableView } from './view.ts';

const BOX: Area = { x: -54, y: -80, width: 108, height: 86 };
const SOLD_BOX: Area = { x: -200, y: -56, width: 254, height: 68 };
const NAME_ROOM = 230;
const COVER = { width: 60, height: 84 };

/** Covers that face the room, in a centred row standing on `y`. */
function tier(covers: readonly VNode[], y: number, scale: number, step: number): Art {
  const [left, top] = [((1 - covers.length) * step - COVER.width * scale) / 2, y - COVER.height * scale];
  return covers.map((cover, i) => at(left + i * step, top, cover, scale));
}

function drawTable({ titles, signed }: Pick<TableView, 'titles' | 'signed'>): Art {
  const covers = titles.map((title) => <CoverArt title={title} isSigned={signed.includes(title)} />);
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

type Sold = NonNullable<TableView['sold']>;

function drawSold({ title, isSigned, text }: Omit<Sold, 'minute'>): Art {
  const cover = [box(-3, -2, 66, 89, PAINT.paper, 5), <CoverArt title={title} isSigned={isSigned} />];
  const half = Math.min(widthOf(text, 11), NAME_ROOM) / 2;
  return [
    at(0, -12, at(-30, -84, cover), 0.45, 6),
    tag(Math.min(0, 40 - half), 0, text, 11, PAINT.moss, PAINT.paper, NAME_ROOM),
  ];
}

/** A book that has been bought is lifted from the table, with its name. */
function soldSprite(sold: Sold): Sprite {
  const above = (height: number): Point => ({ x: TABLE.x, y: TABLE.y - height });
  const pictures = [picture(SOLD_BOX, drawSold, { title: sold.title, isSigned: sold.isSigned, text: sold.text })];
  return {
    id: `sold ${sold.minute}`,
    from: above(60),
    at: above(84),
    glideMs: 700,
    showsMs: 2400,
    depth: FOREMOST,
    pictures,
  };
}

/** "Meja pilihan": the chosen books, on two tiers. */
export function tableSprites({ titles, signed, sold }: TableView): Sprite[] {
  const table = { id: 'table', at: TABLE, pictures: [picture(BOX, drawTable, { titles, signed })] };
  return sold ? [table, soldSprite(sold)] : [table];
}
