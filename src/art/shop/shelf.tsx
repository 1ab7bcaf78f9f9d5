import type { VNode } from 'preact';
import type { ShelfId } from '../../sim/career/content/goods.ts';
import { Spines } from '../kit/books.tsx';
import { picture, type Sprite } from '../kit/painted/sprite.ts';
import { cycle, PAINT } from '../kit/palette.ts';
import { Plant } from '../kit/plant.tsx';
import { at, box, dot, line, oval, shape, star, tag, times, words } from '../kit/shapes.tsx';
import type { Area } from '../kit/stage.tsx';
import { AwaitedBox, Boxes } from './boxes.tsx';
import { shelfAt } from './layout.ts';
import { Called, FillMe } from './marks.tsx';
import type { ShelfView } from './view.ts';
import { WARE_COLOURS, Ware } from './wares.tsx';

/** Dark enough to letter in white. */
const BOARDS: Readonly<Record<ShelfId, string>> = {
  novel: PAINT.brick,
  business: PAINT.teal,
  kids: '#94640f',
  bread: PAINT.plum,
  gadgets: PAINT.indigo,
};

const BOX: Area = { x: -37, y: -105, width: 74, height: 118 };
const COUNT_BOX: Area = { x: -5, y: -105, width: 42, height: 18 };
const MARK_BOX: Area = { x: -16, y: -16, width: 32, height: 32 };

const ROWS = [-52, -28];

type Stocked = Pick<ShelfView, 'kind' | 'name' | 'pictured' | 'boxed' | 'awaited' | 'tiers'>;

/** A small stock is shown face on, so that a new shop's five books still fill their shelf. */
function stock({ kind, pictured, tiers }: Stocked): VNode {
  if (tiers.capacity === 0 && pictured <= 5) {
    return (
      <>
        {times(pictured, (i) => at((i % 3) * 16.5 - 16.5, i < 3 ? -52 : -28, <Ware kind={kind} index={i} />))}
        {at(16.5, -28, <Plant pot={PAINT.sky} />, 0.42)}
      </>
    );
  }
  const row = (y: number, index: number): VNode => {
    const count = Math.max(0, Math.min(5, pictured - index * 5));
    return kind === 'bread' || kind === 'gadgets'
      ? at(
          -19,
          y,
          times(count, (i) => at(i * 9.5, 0, <Ware kind={kind} index={i + index} />, 0.8)),
        )
      : at(-22, y, <Spines count={count} colours={WARE_COLOURS[kind]} seed={index * 2} />);
  };
  return <>{ROWS.map(row)}</>;
}

/** Faster refilling: a stool, then a ladder, then a brass ladder on wheels. */
function steps(tier: number): VNode | false {
  if (tier < 2) return tier > 0 && line('M-31 4l2-13h9l2 13M-31-9h13M-30-1h11', PAINT.cream, 2.4);
  const rungs = times(8, (i) => `M${-33 + i * 0.3} ${-4 - i * 9}h7`).join('');
  return (
    <>
      {line(`M-33 3l2.5-76M-26 3l2.5-76${rungs}`, tier > 2 ? '#ffd75e' : PAINT.cream, 1.6)}
      {tier > 2 && line('M-33 4h0M-26 4h0', PAINT.ink, 4.5)}
    </>
  );
}

function drawShelf(shelf: Stocked): VNode {
  const { kind, boxed, awaited, tiers } = shelf;
  const board = BOARDS[kind];
  const drawer = 50 / Math.max(1, tiers.capacity);
  return (
    <>
      {oval(0, 0, 32, 3.5, PAINT.shade)}
      {box(-29, -86, 58, 86, PAINT.teak, 3)}
      {box(-25.5, -76, 51, 49, PAINT.walnut)}
      {stock(shelf)}
      {line('M-27-50.5h54M-28-26.5h56', tiers.price > 1 ? PAINT.gold : PAINT.oak, 3)}
      {/* More room: a drawer for each tier, where there was only a curtain. */}
      {tiers.capacity === 0 && [
        box(-25, -23, 50, 20, board, 2),
        line('M-20-18h42M-17-13h38M-20-8h42', PAINT.shine, 2, '0 6.6'),
      ]}
      {times(tiers.capacity, (i) => [
        box(-24 + i * drawer, -22, drawer - 2, 18, PAINT.oak, 2),
        dot(-25 + (i + 0.5) * drawer, -15, 2, board),
      ])}
      {steps(tiers.refill)}
      {tiers.price > 0 && box(-31.5, -90.5, 63, 17, PAINT.gold, 5)}
      {box(-30, -89, 60, 14, board, 4)}
      {kind === 'bread' &&
        times(6, (i) => at(i * 10 - 30, -75.5, shape('M0 0a5 4 0 0 0 10 0', i % 2 ? PAINT.paper : PAINT.rose)))}
      {words(0, -82, shelf.name, 10.5, PAINT.paper, 54)}
      {/* A better price: a star for each tier. */}
      {times(tiers.price, (i) => at(i * 9.5 - 25, -95.5, [star(0, 0, 5.8, PAINT.walnut), star(0, 0, 4, '#ffd75e')]))}
      {awaited > 0 && at(-6, 9, <AwaitedBox count={awaited} />)}
      {boxed > 0 && at(19, 9, <Boxes count={boxed} tape={cycle(WARE_COLOURS[kind], 0)} />)}
    </>
  );
}

const drawCount = (items: number): VNode => tag(16, -96, `${items}`, 11, items ? PAINT.ink : '#b3261e', PAINT.paper);

/** A shelf with its stock, its upgrades and its boxes. The count is apart, since every sale changes it. */
export function shelfSprite({ kind, name, items, pictured, boxed, awaited, tiers }: ShelfView): Sprite {
  const shelf = picture(BOX, drawShelf, { kind, name, pictured, boxed, awaited, tiers });
  return { id: kind, at: shelfAt(kind), depth: 1, pictures: [shelf, picture(COUNT_BOX, drawCount, items)] };
}

const drawMark = (called: boolean): VNode => (called ? at(0, 0, <Called />, 1.3) : <FillMe />);

/** Over a shelf that the owner is coming to, or that is bare and could be filled. */
export function shelfMarkSprite({ kind, items, boxed, called, whyNot }: ShelfView): Sprite | undefined {
  const inviting = items === 0 && boxed > 0 && whyNot === undefined;
  if (!called && !inviting) return undefined;
  const mark = picture(MARK_BOX, drawMark, called, called ? undefined : 'bob');
  return { id: `${kind} mark`, at: { x: shelfAt(kind).x, y: 157 }, pictures: [mark] };
}
