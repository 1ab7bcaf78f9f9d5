import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, dot, tag } from '../kit/shapes.tsx';
import { Bitmap, Prop } from '../kit/sprites.tsx';
import type { Area } from '../kit/stage.tsx';
import { Figure, heightOf } from '../people/figure.tsx';
import type { Mood } from '../people/head.tsx';
import type { Looks } from '../people/looks.ts';
import { type Actor, crowdAfter, NOBODY } from './crowd.ts';
import { DOORWAY, FIGURE_BOX, OUT_OF_SIGHT, QUEUE_TAIL, SHOP } from './layout.ts';
import { Bubble, bubbleBox, Called, Patience } from './marks.tsx';
import type { CustomerView } from './view.ts';
import { isHurried, Walker } from './walker.tsx';
import { Ware } from './wares.tsx';

/** The bar moves in steps, so that a figure is seldom repainted. A face changes at the same steps. */
const PATIENCE_STEPS = { usual: 12, hurried: 4 };

const COUNT_BOX: Area = { x: -18, y: -10, width: 36, height: 20 };

function moodOf({ bubble }: CustomerView, left: number): Mood {
  if (bubble) return bubble.kind === 'served' ? 'glad' : bubble.kind === 'impatient' ? 'cross' : 'worried';
  return left > 0.5 ? 'content' : left > 0.25 ? 'worried' : 'cross';
}

function draw(customer: CustomerView, looks: Looks, left: number): Art {
  const { name, carrying, bubble, called } = customer;
  const held = carrying.slice(0, 3).map((kind, i) => at(9 - i * 8, -11, <Ware kind={kind} />, 0.72, 10 - i * 12));
  return [
    <Figure looks={looks} mood={moodOf(customer, left)} />,
    held,
    held.length > 0 && dot(13, -15, 2.2, looks.skin),
    name !== undefined && tag(0, -1, name, 8.5, PAINT.paper, PAINT.ink, 38),
    !bubble && at(0, -heightOf(looks) - 3, <Patience left={left} />),
    called && at(-14, -30, <Called />),
  ];
}

interface CrowdProps {
  readonly glideMs: number;
  dress(look: number): Looks;
}

interface CustomerProps extends CrowdProps {
  readonly actor: Actor;
  readonly speaks: boolean;
}

function Customer({ actor: { customer, to, goneSince }, speaks, glideMs, dress }: CustomerProps): VNode {
  const { look, name, carrying, bubble, called, spot } = customer;
  const steps = isHurried(glideMs) ? PATIENCE_STEPS.hurried : PATIENCE_STEPS.usual;
  const left = bubble ? 0 : Math.ceil(customer.patience * steps) / steps;
  const gone = goneSince !== undefined;
  const said = speaks ? bubble : undefined;

  const figure = useMemo(
    () => <Bitmap box={FIGURE_BOX} art={draw(customer, dress(look), left)} />,
    [look, left, name, carrying.length, bubble?.kind, called],
  );
  const speech = useMemo(() => {
    if (!said) return undefined;
    const above = -heightOf(dress(look)) - 1;
    return <Bitmap box={bubbleBox(said.text, above)} art={at(0, above, <Bubble {...said} />)} />;
  }, [said?.text]);

  return useMemo(
    () => (
      <Walker
        from={spot.at === 'shelf' ? DOORWAY : OUT_OF_SIGHT}
        to={to}
        glideMs={glideMs}
        gone={gone}
        foremost={speaks}
      >
        {figure}
        {speech}
      </Walker>
    ),
    [figure, speech, to.x, to.y, glideMs, gone],
  );
}

/** Everyone who can be seen in the shop, and a count of those who can't. */
export function Customers({ customers, ...props }: CrowdProps & { customers: readonly CustomerView[] }): VNode {
  const crowd = useRef(NOBODY);
  crowd.current = crowdAfter(crowd.current, customers, performance.now(), props.glideMs);
  const { actors, speaker, unseen } = crowd.current;
  const count = useMemo(
    () =>
      unseen > 0 && (
        <Prop at={QUEUE_TAIL} depth={SHOP.height} box={COUNT_BOX}>
          {tag(0, 0, `+${unseen}`, 11, PAINT.brick, PAINT.paper)}
        </Prop>
      ),
    [unseen],
  );
  const figures = actors.map((actor) => {
    const { id } = actor.customer;
    return <Customer key={id} actor={actor} speaks={id === speaker?.customer.id} {...props} />;
  });
  return (
    <>
      {figures}
      {count}
    </>
  );
}
