import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShelfId } from '../../sim/career/content/goods.ts';
import { BookPile } from '../kit/books.tsx';
import { at } from '../kit/shapes.tsx';
import { Figure } from '../people/figure.tsx';
import type { Looks } from '../people/looks.ts';
import { behindTill, fillingAt } from './layout.ts';
import { Walker } from './walker.tsx';

interface ClerkProps {
  readonly looks: Looks;
  readonly till: number;
  readonly serving: boolean;
  readonly filling?: ShelfId | undefined;
  readonly glideMs: number;
}

/** The owner or a cashier, in the shop's apron. */
export function Clerk({ looks, till, serving, filling, glideMs }: ClerkProps): VNode {
  return useMemo(() => {
    // Any number can dress a cashier, but the shop hires no schoolchildren.
    const age = looks.age === 'child' ? 'adult' : looks.age;
    const aproned: Looks = { ...looks, age, accessories: [...looks.accessories, 'apron'] };
    return (
      <Walker to={filling ? fillingAt(filling) : behindTill(till)} glideMs={glideMs}>
        <Figure looks={aproned} mood={serving ? 'glad' : 'content'} />
        {filling && at(0, -14, <BookPile count={3} />)}
      </Walker>
    );
  }, [JSON.stringify(looks), till, serving, filling, glideMs]);
}
