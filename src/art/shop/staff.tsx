import type { ShelfId } from '../../sim/career/content/goods.ts';
import { BookPile, openBook } from '../kit/books.tsx';
import { picture, type Sprite } from '../kit/painted/sprite.ts';
import { PAINT } from '../kit/palette.ts';
import { type Art, at } from '../kit/shapes.tsx';
import { Figure } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { behindTill, FIGURE_BOX, workingAt } from './layout.ts';

interface Clerk {
  readonly looks: Looks;
  readonly serving: boolean;
  readonly task?: ShelfId | 'advise' | undefined;
}

function drawClerk({ looks, serving, task }: Clerk): Art {
  // Any number can dress a cashier, but the shop hires no schoolchildren.
  const age = looks.age === 'child' ? 'adult' : looks.age;
  const aproned: Looks = { ...looks, age, accessories: [...looks.accessories, 'apron'] };
  return [
    <Figure looks={aproned} mood={serving || task === 'advise' ? 'glad' : 'content'} />,
    task === 'advise' ? at(0, -12, openBook(PAINT.clay)) : task && at(0, -14, <BookPile count={3} />),
  ];
}

/** The owner or a cashier, in the shop's apron. */
export function clerkSprite(clerk: Clerk, till: number, glideMs: number): Sprite {
  return {
    id: `clerk ${till}`,
    at: clerk.task ? workingAt(clerk.task) : behindTill(till),
    glideMs,
    pictures: [picture(FIGURE_BOX, drawClerk, clerk, 'waddle')],
  };
}
