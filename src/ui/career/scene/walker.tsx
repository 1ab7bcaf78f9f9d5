import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Point, Sprite } from '../kit/stage.tsx';

interface WalkerProps {
  readonly to: Point;
  /** Where they first appear, if not at `to`. */
  readonly from?: Point;
  /** 0 puts them there at once. */
  readonly glideMs: number;
  readonly gone?: boolean;
  readonly children: ComponentChildren;
}

/** Three game minutes a walk, within what the eye can follow. */
export function glideFor(minuteMs: number): number {
  return minuteMs && Math.max(380, Math.min(1500, minuteMs * 3));
}

/** Someone who waddles to wherever they are next wanted. */
export function Walker({ to, from = to, glideMs, gone, children }: WalkerProps): VNode {
  // Effects run after a paint, so `from` is shown first and there is something to glide from.
  const [heading, setHeading] = useState({ at: glideMs ? from : to, walking: false });
  useEffect(() => {
    if (heading.at.x === to.x && heading.at.y === to.y) return undefined;
    setHeading({ at: to, walking: glideMs > 0 });
    const arrival = setTimeout(() => setHeading({ at: to, walking: false }), glideMs);
    return () => clearTimeout(arrival);
  }, [to.x, to.y]);

  return (
    <Sprite
      at={glideMs ? heading.at : to}
      glideMs={glideMs}
      class={gone ? 'shop-gone' : heading.walking ? 'kit-walking' : ''}
    >
      {children}
    </Sprite>
  );
}
