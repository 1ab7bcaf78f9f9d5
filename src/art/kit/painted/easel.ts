// The page's end of the painter: one canvas, which outlives its stages so that a return to the shop shows it at once.
import { h, render } from 'preact';
import type { Fit, Order, Report, Traced } from './painter.ts';
import PainterThread from './painter-thread.ts?worker';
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

type Send = (order: Order) => void;

const newCanvas = (): HTMLCanvasElement => document.createElement('canvas');

function inThread(canvas: HTMLCanvasElement, onReport: (report: Report) => void, onFailure: () => void): Send {
  const offscreen = canvas.transferControlToOffscreen();
  const thread = new PainterThread();
  thread.onmessage = ({ data }) => onReport(data);
  thread.onerror = () => {
    thread.terminate();
    onFailure();
  };
  thread.postMessage(offscreen, [offscreen]);
  return (order) => thread.postMessage(order);
}

/** For Safari before 16.4 and Firefox before 105, and for a worker that fails to load. */
function inPage(canvas: HTMLCanvasElement, onReport: (report: Report) => void): Send {
  const painter = import('./painter.ts').then(({ createPainter }) => createPainter(canvas, newCanvas, onReport));
  return (order) => void painter.then((obey) => obey(order));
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

const spare: Easel[] = [];

function createEasel(): Easel {
  const element = document.createElement('div');
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let known = new Set<string>();
  let last: { fit?: Fit | undefined; sprites: readonly Sprite[]; isStill: boolean } = { sprites: [], isStill: true };

  function onReport(report: Report): void {
    if (report === 'drawn') element.toggleAttribute('data-drawn', element.isConnected);
    else last.sprites.find(({ id }) => id === report.shown)?.onShown?.();
  }

  function blankCanvas(): HTMLCanvasElement {
    element.textContent = '';
    return element.appendChild(newCanvas());
  }

  function fallBack(): void {
    send = inPage(blankCanvas(), onReport);
    known.clear();
    easel.show(last.sprites, last.isStill);
    easel.fit(last.fit);
  }

  let send =
    'OffscreenCanvas' in window ? inThread(blankCanvas(), onReport, fallBack) : inPage(blankCanvas(), onReport);

  const easel: Easel = {
    element,

    fit(fit) {
      last = { ...last, fit };
      send({ fit });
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
      send({ show: { sprites: placed, traced, isStill, isCalm: calm.matches } });
    },

    leave() {
      last = { sprites: [], isStill: true };
      element.removeAttribute('data-drawn');
      send('leave');
      spare.push(easel);
    },
  };
  // Older browsers don't say when they have emptied a hidden app's canvas.
  document.addEventListener('visibilitychange', () => document.hidden || easel.fit(last.fit));
  return easel;
}

export function takeEasel(): Easel {
  return spare.pop() ?? createEasel();
}

/** A worker takes a while to start, which it can spend beside other work. */
export function prepareEasel(): void {
  spare.push(takeEasel());
}
