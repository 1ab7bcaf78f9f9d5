import { type Picture, picture, present, type Sprite } from '../kit/painted/sprite.ts';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, dot, tag } from '../kit/shapes.tsx';
import type { Area } from '../kit/stage.tsx';
import { Figure, heightOf } from '../people/figure.tsx';
import type { Mood } from '../people/head.tsx';
import type { Actor, Crowd } from './crowd.ts';
import { DOORWAY, FIGURE_BOX, OUT_OF_SIGHT, QUEUE_TAIL, SHOP } from './layout.ts';
import { Bubble, bubbleBox, Called, Patience } from './marks.tsx';
import { isHurried } from './pace.ts';
import type { CustomerView, Dress, Dressed } from './view.ts';
import { Ware } from './wares.tsx';

/** The bar moves in steps, so that it is seldom repainted. A face changes at one of them. */
const PATIENCE_STEPS = { usual: 12, hurried: 4 };

const PATIENCE_BOX: Area = { x: -13, y: -65, width: 26, height: 15 };
const COUNT_BOX: Area = { x: -18, y: -10, width: 36, height: 20 };

function moodOf({ bubble }: CustomerView, left: number): Mood {
  if (bubble) return bubble.kind === 'served' ? 'glad' : bubble.kind === 'impatient' ? 'cross' : 'worried';
  return left > 0.5 ? 'content' : left > 0.25 ? 'worried' : 'cross';
}

type Shopper = Dressed & Pick<CustomerView, 'name' | 'carrying' | 'called'> & { readonly mood: Mood };

function drawShopper({ look, dress, mood, name, carrying, called }: Shopper): Art {
  const looks = dress(look);
  const held = carrying.slice(0, 3).map((kind, i) => at(9 - i * 8, -11, <Ware kind={kind} />, 0.72, 10 - i * 12));
  return [
    <Figure looks={looks} mood={mood} />,
    held,
    held.length > 0 && dot(13, -15, 2.2, looks.skin),
    name !== undefined && tag(0, -1, name, 8.5, PAINT.paper, PAINT.ink, 38),
    called && at(-14, -30, <Called />),
  ];
}

function drawPatience({ look, dress, left }: Dressed & { readonly left: number }): Art {
  return at(0, -heightOf(dress(look)) - 3, <Patience left={left} />);
}

function drawSpeech({ said, above }: { said: NonNullable<CustomerView['bubble']>; above: number }): Art {
  return at(0, above, <Bubble {...said} />);
}

function speech({ look, bubble: said }: CustomerView, dress: Dress): Picture | undefined {
  const above = -heightOf(dress(look)) - 1;
  return said && picture(bubbleBox(said.text, above), drawSpeech, { said, above });
}

const drawCount = (count: number): Art => tag(0, 0, `+${count}`, 11, PAINT.brick, PAINT.paper);

function customerSprite({ customer, to, goneSince }: Actor, speaks: boolean, glideMs: number, dress: Dress): Sprite {
  const { id, look, name, carrying, bubble, called, spot } = customer;
  const steps = isHurried(glideMs) ? PATIENCE_STEPS.hurried : PATIENCE_STEPS.usual;
  const left = Math.ceil(customer.patience * steps) / steps;
  const mood = moodOf(customer, left);
  return {
    id: `customer ${id}`,
    from: spot.at === 'shelf' ? DOORWAY : OUT_OF_SIGHT,
    at: to,
    depth: speaks ? SHOP.height + to.y : to.y,
    glideMs,
    gone: goneSince !== undefined,
    pictures: present([
      picture(FIGURE_BOX, drawShopper, { look, dress, mood, name, carrying, called }, 'waddle'),
      !bubble && picture(PATIENCE_BOX, drawPatience, { look, dress, left }),
      speaks && speech(customer, dress),
    ]),
  };
}

/** Everyone who can be seen in the shop, and a count of those who can't. */
export function crowdSprites({ actors, speaker, unseen }: Crowd, glideMs: number, dress: Dress): Sprite[] {
  const count = { id: 'unseen', at: QUEUE_TAIL, depth: SHOP.height, pictures: [picture(COUNT_BOX, drawCount, unseen)] };
  return present([
    ...actors.map((actor) => customerSprite(actor, actor.customer.id === speaker?.customer.id, glideMs, dress)),
    unseen > 0 && count,
  ]);
}
