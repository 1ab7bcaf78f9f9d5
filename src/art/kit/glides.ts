// Moves sprites on the compositor. A CSS transition would too, but it wakes the main thread for a frame as it starts
// and another as it ends, which in a busy shop is every frame. A glide is told its start, and is ended by a later redraw.
import type { Point } from './stage.tsx';

export interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly ms: number;
  /** It fades near the end of its way. */
  readonly fades: boolean;
}

export interface Glides {
  /** Takes over from wherever the element's last glide has got to. */
  start(element: Element, glide: Glide): void;
  /** An animation that outlives its element runs on the main thread, every frame. */
  stop(element: Element): void;
  /** Ends those that have arrived. */
  tidy(): void;
}

/** How long a glide that has arrived waits for a redraw, before it ends by itself. */
const WAITS_MS = 300;
const FADES_FROM = 0.7;

/** Slow at both ends. It is the curve of `EASING`, whose even handles make it a plain cubic. */
const eased = (share: number): number => share * share * (3 - 2 * share);
const EASING = 'cubic-bezier(.333,0,.667,1)';

export function pointOn({ from, to, ms }: Glide, elapsedMs: number): Point {
  const share = eased(Math.min(1, elapsedMs / ms));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function createGlides(transformOf: (point: Point) => string): Glides {
  const running = new Map<Element, { glide: Glide; since: number; animation: Animation }>();
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const now = (): number => document.timeline.currentTime as number;

  function stop(element: Element): void {
    running.get(element)?.animation.cancel();
    running.delete(element);
  }

  return {
    stop,

    start(element, wanted) {
      const last = running.get(element);
      stop(element);
      if (!wanted.ms || calm.matches) return;

      const since = now();
      const glide = last ? { ...wanted, from: pointOn(last.glide, since - last.since) } : wanted;
      const duration = glide.ms + WAITS_MS;
      const [arrival, transform] = [glide.ms / duration, transformOf(glide.to)];
      const fade = [
        { offset: 0, opacity: 1 },
        { offset: arrival * FADES_FROM, opacity: 1 },
      ];
      const frames: Keyframe[] = [
        { offset: 0, transform: transformOf(glide.from), easing: EASING },
        ...(glide.fades ? fade : []),
        ...[arrival, 1].map((offset) => (glide.fades ? { offset, transform, opacity: 0 } : { offset, transform })),
      ];
      const animation = element.animate(frames, duration);
      animation.startTime = since;
      running.set(element, { glide, since, animation });
    },

    tidy() {
      const time = now();
      for (const [element, { glide, since }] of running) if (time - since >= glide.ms) stop(element);
    },
  };
}
