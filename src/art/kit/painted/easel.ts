// The page's end of the painter: one canvas, which outlives its stages so that a return to the shop shows it at once.
import { type Signal, signal } from '@preact/signals';
import { h, render } from 'preact';
import type { Traced } from './bitmaps.ts';
import { type Hired, hirePainter } from './hire.ts';
import type { Fit, Report } from './painter.ts';
import type { Picture, Sprite } from './sprite.ts';
import { trace } from './trace.ts';

export interface Easel {
  /** Holds the canvas. It has `data-drawn` once the stage that it stands in has been drawn. */
  readonly element: HTMLElement;
  fit(fit: Fit | undefined): void;
  show(sprites: readonly Sprite[], isStill: boolean): void;
  /** Hands it on to the next stage. */
  leave(): void;
}

function traceAll(pictures: readonly Picture[]): Traced[] {
  let traced: Traced[] = [];
  function Tracing(): null {
    traced = pictures.map(({ name, box, draw }) => ({ name, box, shapes: trace(draw()) }));
    return null;
  }
  if (pictures.length) render(h(Tracing, null), document.createElement('div'));
  return traced;
}

/** A stage is in sight, and its first frame isn't drawn yet. */
export const isAwaitingPicture: Signal<boolean> = signal(false);

const spare: Easel[] = [];

function createEasel(): Easel {
  const element = document.createElement('div');
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let known = new Set<string>();
  let last: { fit?: Fit | undefined; sprites: readonly Sprite[]; isStill: boolean } = { sprites: [], isStill: true };

  function onReport(report: Report): void {
    if (report === 'drawn') {
      element.toggleAttribute('data-drawn', element.isConnected);
      isAwaitingPicture.value = false;
    } else last.sprites.find(({ id }) => id === report.shown)?.onShown?.();
  }

  function handOver(next: Hired): void {
    if (next === painter) return;
    painter.obey('leave');
    painter.canvas.replaceWith(next.canvas);
    painter = next;
    element.removeAttribute('data-drawn');
    known.clear();
    easel.show(last.sprites, last.isStill);
    easel.fit(last.fit);
  }

  let painter = hirePainter(onReport, handOver);
  element.append(painter.canvas);

  const easel: Easel = {
    element,

    fit(fit) {
      last = { ...last, fit };
      isAwaitingPicture.value = !!fit && !element.hasAttribute('data-drawn');
      painter.obey({ fit });
    },

    show(sprites, isStill) {
      last = { ...last, sprites, isStill };
      const pictures = new Map(sprites.flatMap((sprite) => sprite.pictures.map((one) => [one.name, one])));
      const traced = traceAll([...pictures.values()].filter(({ name }) => !known.has(name)));
      known = new Set(pictures.keys());
      const placed = sprites.map(({ pictures: own, onShown: _, ...placing }) => ({
        ...placing,
        layers: own.map(({ name, motion }) => ({ name, motion })),
      }));
      painter.obey({ show: { sprites: placed, traced, isStill, isCalm: calm.matches } });
    },

    leave() {
      last = { sprites: [], isStill: true };
      element.removeAttribute('data-drawn');
      isAwaitingPicture.value = false;
      painter.obey('leave');
      spare.push(easel);
    },
  };
  // Older browsers don't say when they have emptied a hidden app's canvases.
  document.addEventListener('visibilitychange', () => document.hidden || painter.obey('repaint'));
  return easel;
}

export function takeEasel(): Easel {
  return spare.pop() ?? createEasel();
}

/** A worker takes a while to start, which it can spend beside other work. */
export function prepareEasel(): void {
  spare.push(takeEasel());
}
