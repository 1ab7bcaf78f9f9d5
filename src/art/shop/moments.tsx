import type { TitleId } from '../../sim/career/content/titles.ts';
import { CoverArt } from '../books/cover.tsx';
import { type Picture, picture, type Sprite } from '../kit/painted/sprite.ts';
import { BRIGHTS, cycle, PAINT } from '../kit/palette.ts';
import { type Art, at, box, dot, heart, sparkle, star, tag, times, widthOf } from '../kit/shapes.tsx';
import type { Area, Point } from '../kit/stage.tsx';
import { behindTill, FOREMOST, LOFT_WINDOW, SHOP } from './layout.ts';
import type { CelebrationView, SaleView } from './view.ts';

// Each shows once, as it is added to the picture. A new id shows it again.

const TAKINGS_BOX: Area = { x: -48, y: -11, width: 96, height: 22 };
const PURR_BOX: Area = { x: -26, y: -66, width: 52, height: 44 };
const CELEBRATION_BOX: Area = { x: -120, y: -62, width: 240, height: 78 };

const RISE_MS = 1100;
const CELEBRATION_MS = 3000;

function rising(id: string, from: Point, shown: Picture): Sprite {
  const to = { x: from.x, y: from.y - 18 };
  return { id, from, at: to, glideMs: RISE_MS, showsMs: RISE_MS, depth: FOREMOST, pictures: [shown] };
}

function drawTakings(text: string): Art {
  const coin = [dot(0, 0, 8, PAINT.walnut), dot(0, 0, 7, PAINT.gold), star(0, 0, 4, PAINT.paper)];
  return [tag(6, 0, text, 11, PAINT.moss, PAINT.paper, 68), at(-Math.min(widthOf(text, 11) / 2, 34) - 4, 0, coin)];
}

/** What was paid, rising over whoever took it. */
export function takingsSprite({ id, till, text }: SaleView): Sprite {
  const x = Math.min(behindTill(till).x + 10, SHOP.width - widthOf(text, 11) / 2 - 14);
  return rising(`sale ${id}`, { x, y: 244 }, picture(TAKINGS_BOX, drawTakings, text));
}

function drawHearts(count: number): Art {
  const outlined = [heart(0, 0, 9, PAINT.paper), heart(0, 0, 7)];
  return times(count, (i) => at(cycle([0, -15, 15], i), cycle([-50, -38, -40], i), outlined, cycle([1, 0.7], i)));
}

/** Over a cat that has been stroked so many times. */
export function purrSprite(place: Point, strokes: number): Sprite {
  return rising(`purr ${strokes}`, place, picture(PURR_BOX, drawHearts, Math.min(strokes, 3)));
}

function confetti(): Art {
  return times(28, (i) => {
    const [x, y] = [((i * 83) % 224) - 112, ((i * i * 7) % 62) - 55];
    return i % 4 ? at(x, y, box(-3, -1.6, 6, 3.2, cycle(BRIGHTS, i), 1), 1, i * 47) : sparkle(x, y, 6);
  });
}

/** Up to three, held like a hand of cards. */
function fan(titles: readonly TitleId[]): Art {
  return titles.map((title, i) => {
    const side = i - (titles.length - 1) / 2;
    const card = [box(-3, -2, 66, 89, PAINT.paper, 5), <CoverArt title={title} />];
    return at(side * 24, -6, at(-30, -84, card), 0.58, side * 14);
  });
}

function drawCelebration({ text, titles }: CelebrationView): Art {
  return [
    confetti(),
    titles.length ? fan(titles) : [star(0, -31, 30, PAINT.paper), star(0, -31, 25)],
    tag(0, 3, text, 13, PAINT.brick, PAINT.paper, 200),
  ];
}

/** A new level or new titles, before the loft's window: the part of the shop that the evening shows too. */
export function celebrationSprite(celebration: CelebrationView): Sprite {
  const { text, onShown } = celebration;
  const pictures = [picture(CELEBRATION_BOX, drawCelebration, celebration, 'cheer')];
  return { id: `celebration ${text}`, at: LOFT_WINDOW, depth: FOREMOST, showsMs: CELEBRATION_MS, pictures, onShown };
}
