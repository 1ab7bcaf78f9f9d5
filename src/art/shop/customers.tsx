import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { PAINT } from '../kit/palette.ts';
import { at, dot, tag } from '../kit/shapes.tsx';
import { Figure, heightOf } from '../people/figure.tsx';
import type { Mood } from '../people/head.tsx';
import type { Looks } from '../people/looks.ts';
import { DOORWAY, standingAt } from './layout.ts';
import { Bubble, Called, Patience } from './marks.tsx';
import type { CustomerView } from './view.ts';
import { Walker } from './walker.tsx';
import { Ware } from './wares.tsx';

/** The bar moves in steps, so that a figure is seldom repainted. */
const PATIENCE_STEPS = 12;

function moodOf({ bubble, patience }: CustomerView): Mood {
  if (bubble) return bubble.kind === 'served' ? 'glad' : bubble.kind === 'impatient' ? 'cross' : 'worried';
  return patience > 0.5 ? 'content' : patience > 0.25 ? 'worried' : 'cross';
}

interface CrowdProps {
  readonly glideMs: number;
  dress(look: number): Looks;
}

function Customer({ customer, gone, glideMs, dress }: CrowdProps & { customer: CustomerView; gone: boolean }): VNode {
  const { look, name, carrying, bubble, called } = customer;
  const looks = useMemo(() => dress(look), [look]);
  const mood = moodOf(customer);
  const left = Math.ceil(customer.patience * PATIENCE_STEPS) / PATIENCE_STEPS;
  const figure = useMemo(() => <Figure looks={looks} mood={mood} />, [looks, mood]);
  const to = standingAt(customer);

  const art = useMemo(() => {
    const held = carrying.slice(0, 3).map((kind, i) => at(9 - i * 8, -11, <Ware kind={kind} />, 0.72, 10 - i * 12));
    return [
      figure,
      held,
      held.length > 0 && dot(13, -15, 2.2, looks.skin),
      name !== undefined && tag(0, -1, name, 8.5, PAINT.paper, PAINT.ink, 38),
      at(0, -heightOf(looks) - 3, bubble ? <Bubble {...bubble} /> : <Patience left={left} />),
      called && at(-14, -30, <Called />),
    ];
  }, [figure, left, name, carrying.join(), bubble?.kind, bubble?.text, called]);

  return useMemo(
    () => (
      <Walker from={DOORWAY} to={to} glideMs={glideMs} gone={gone} foremost={bubble && !gone}>
        {art}
      </Walker>
    ),
    [art, to.x, to.y, glideMs, gone],
  );
}

/** Time for a bubble to be read even at the fastest speed; the stylesheet fades them within it. */
const LINGER_MS = 1100;

/** Everyone in the shop, and for a moment those who have just walked out. */
export function Customers({ customers, ...crowd }: CrowdProps & { customers: readonly CustomerView[] }): VNode {
  const seen = useRef(new Map<number, { customer: CustomerView; at: number }>()).current;
  const now = performance.now();
  for (const customer of customers) seen.set(customer.id, { customer, at: now });

  const figures: VNode[] = [];
  for (const [id, { customer, at }] of seen) {
    const gone = !customers.includes(customer);
    if (gone && (!crowd.glideMs || customer.spot.at !== 'exit' || now - at > LINGER_MS)) seen.delete(id);
    else figures.push(<Customer key={id} customer={customer} gone={gone} {...crowd} />);
  }
  return <>{figures}</>;
}
