import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShelfId } from '../../sim/career/content/goods.ts';
import { BookPile, openBook } from '../kit/books.tsx';
import { PAINT } from '../kit/palette.ts';
import { at } from '../kit/shapes.tsx';
import { Bitmap } from '../kit/sprites.tsx';
import { Figure } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { behindTill, FIGURE_BOX, workingAt } from './layout.ts';
import { Walker } from './walker.tsx';

interface ClerkProps {
  /** Keep the same object while they look the same. */
  readonly looks: Looks;
  readonly till: number;
  readonly serving: boolean;
  readonly task?: ShelfId | 'advise' | undefined;
  readonly glideMs: number;
}

/** The owner or a cashier, in the shop's apron. */
export function Clerk({ looks, till, serving, task, glideMs }: ClerkProps): VNode {
  return useMemo(() => {
    // Any number can dress a cashier, but the shop hires no schoolchildren.
    const age = looks.age === 'child' ? 'adult' : looks.age;
    const aproned: Looks = { ...looks, age, accessories: [...looks.accessories, 'apron'] };
    const art = [
      <Figure looks={aproned} mood={serving || task === 'advise' ? 'glad' : 'content'} />,
      task === 'advise' ? at(0, -12, openBook(PAINT.clay)) : task && at(0, -14, <BookPile count={3} />),
    ];
    return (
      <Walker to={task ? workingAt(task) : behindTill(till)} glideMs={glideMs}>
        <Bitmap box={FIGURE_BOX} art={art} />
      </Walker>
    );
  }, [looks, till, serving, task, glideMs]);
}
