import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BRIGHTS, cycle, PAINT } from '../kit/palette.ts';
import { type Art, at, box, dot, heart, sparkle, star, tag, times, widthOf } from '../kit/shapes.tsx';
import { Prop } from '../kit/sprites.tsx';
import type { Area, Point } from '../kit/stage.tsx';
import { behindTill, FOREMOST, LOFT_WINDOW, SHOP } from './layout.ts';
import type { CelebrationView, SaleView } from './view.ts';

// Each shows once, as it is added to the picture. A new key shows it again.

const TAKINGS_BOX: Area = { x: -48, y: -11, width: 96, height: 22 };
const PURR_BOX: Area = { x: -26, y: -66, width: 52, height: 44 };
const CELEBRATION_BOX: Area = { x: -120, y: -62, width: 240, height: 78 };

/** As long as the stylesheet shows it where motion is reduced. */
const RISE_MS = 1100;

function Rising({ from, box: covered, children }: { from: Point; box: Area; children: Art }): VNode {
  const to = { x: from.x, y: from.y - 18 };
  return (
    <Prop from={from} at={to} glideMs={RISE_MS} gone depth={FOREMOST} box={covered} class="shop-rising">
      {children}
    </Prop>
  );
}

/** What was paid, rising over whoever took it. */
export function Takings({ sale }: { readonly sale: SaleView }): VNode {
  return useMemo(() => {
    const half = widthOf(sale.text, 11) / 2;
    const x = Math.min(behindTill(sale.till).x + 10, SHOP.width - half - 14);
    return (
      <Rising key={sale.id} from={{ x, y: 244 }} box={TAKINGS_BOX}>
        {tag(6, 0, sale.text, 11, PAINT.moss, PAINT.paper, 68)}
        {at(-Math.min(half, 34) - 4, 0, [
          dot(0, 0, 8, PAINT.walnut),
          dot(0, 0, 7, PAINT.gold),
          star(0, 0, 4, PAINT.paper),
        ])}
      </Rising>
    );
  }, [sale]);
}

/** Over a cat that has been stroked so many times. */
export function Purr({ at: place, strokes }: { readonly at: Point; readonly strokes: number }): VNode {
  const hearts = (i: number): VNode =>
    at(
      cycle([0, -15, 15], i),
      cycle([-50, -38, -40], i),
      [heart(0, 0, 9, PAINT.paper), heart(0, 0, 7)],
      cycle([1, 0.7], i),
    );
  return useMemo(
    () => (
      <Rising key={strokes} from={place} box={PURR_BOX}>
        {times(Math.min(strokes, 3), hearts)}
      </Rising>
    ),
    [place, strokes],
  );
}

function confetti(): Art {
  return times(28, (i) => {
    const [x, y] = [((i * 83) % 224) - 112, ((i * i * 7) % 62) - 55];
    return i % 4 ? at(x, y, box(-3, -1.6, 6, 3.2, cycle(BRIGHTS, i), 1), 1, i * 47) : sparkle(x, y, 6);
  });
}

/** Up to three, held like a hand of cards. */
function fan(covers: readonly VNode[]): Art {
  return covers.map((cover, i) => {
    const side = i - (covers.length - 1) / 2;
    return at(side * 24, -6, at(-30, -84, [box(-3, -2, 66, 89, PAINT.paper, 5), cover]), 0.58, side * 14);
  });
}

/** A new level or new titles, before the loft's window: the part of the shop that the evening shows too. */
export function Celebration({ celebration }: { readonly celebration: CelebrationView }): VNode {
  const { text, covers, onShown } = celebration;
  return useMemo(
    () => (
      <Prop key={text} at={LOFT_WINDOW} depth={FOREMOST} box={CELEBRATION_BOX} class="shop-cheering" onShown={onShown}>
        {confetti()}
        {covers.length ? fan(covers) : [star(0, -31, 30, PAINT.paper), star(0, -31, 25)]}
        {tag(0, 3, text, 13, PAINT.brick, PAINT.paper, 200)}
      </Prop>
    ),
    [text],
  );
}
