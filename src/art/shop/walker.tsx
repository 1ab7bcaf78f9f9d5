import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Point, Sprite } from '../kit/stage.tsx';
import { SHOP } from './layout.ts';

interface WalkerProps {
  readonly to: Point;
  /** Where they first appear, if not at `to`. */
  readonly from?: Point;
  /** 0 puts them there at once. */
  readonly glideMs: number;
  readonly gone?: boolean;
  /** Passes in front of everything else. */
  readonly foremost?: boolean;
  readonly children: ComponentChildren;
}

/** Three game minutes a walk, within what the eye can follow. */
export function glideFor(minuteMs: number): number {
  return minuteMs && Math.max(380, Math.min(1500, minuteMs * 3));
}

/** A quicker walk than this is over before a waddle would show, and each waddle costs a layer. */
const WADDLE_MS = 500;

/** Someone who walks to wherever they are next wanted. */
export function Walker({ to, from, glideMs, gone, foremost, children }: WalkerProps): VNode {
  // Those who are there when the picture opens, paused, don't walk in.
  const start = useRef(glideMs ? from : undefined);
  const goal = `${to.x},${to.y}`;
  // Even a finished entrance keeps Chromium from handing later glides to the compositor, so it is dropped.
  if (useRef(goal).current !== goal || gone) start.current = undefined;
  const reached = useRef(goal);
  const arrivals = useSignal(0);
  // Read only to be drawn again on arriving.
  void arrivals.value;
  if (glideMs < WADDLE_MS) reached.current = goal;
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
      from={start.current}
      depth={foremost ? SHOP.height + to.y : to.y}
      glideMs={glideMs}
      class={gone ? 'shop-gone' : walking ? 'kit-walking' : ''}
    >
      {children}
    </Sprite>
  );
}
