import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Sprite } from '../kit/sprites.tsx';
import type { Point } from '../kit/stage.tsx';
import { SHOP } from './layout.ts';

interface WalkerProps {
  readonly to: Point;
  /** Where they first appear, if not at `to`. */
  readonly from?: Point;
  /** 0 puts them there at once. */
  readonly glideMs: number;
  /** Fades on arriving. */
  readonly gone?: boolean;
  /** Passes in front of everything else. */
  readonly foremost?: boolean;
  /** Bitmaps, of which the first is the one that walks. */
  readonly children: ComponentChildren;
}

/** Three game minutes a walk, within what the eye can follow. */
export function glideFor(minuteMs: number): number {
  return minuteMs && Math.max(380, Math.min(1500, minuteMs * 3));
}

/** Whether the day is going too fast for small things to be seen, such as a waddle. Each costs a slow phone dearly. */
export function isHurried(glideMs: number): boolean {
  return glideMs > 0 && glideMs < 500;
}

/** Someone who walks to wherever they are next wanted. */
export function Walker({ to, from, glideMs, gone, foremost, children }: WalkerProps): VNode {
  const goal = `${to.x},${to.y}`;
  const reached = useRef(from ? '' : goal);
  const arrivals = useSignal(0);
  // Read only to be drawn again on arriving.
  void arrivals.value;
  if (!glideMs || isHurried(glideMs)) reached.current = goal;
  const walking = reached.current !== goal;
  useEffect(() => {
    if (!walking) return undefined;
    const arrival = setTimeout(() => {
      reached.current = goal;
      arrivals.value++;
    }, glideMs);
    return () => clearTimeout(arrival);
  }, [walking && goal]);

  return (
    <Sprite
      at={to}
      from={from}
      gone={gone}
      depth={foremost ? SHOP.height + to.y : to.y}
      glideMs={glideMs}
      class={walking ? 'kit-walking' : ''}
    >
      {children}
    </Sprite>
  );
}
