// The two places in which a painter can work: a thread of its own, or the page.
import { createPainter, type Order, type Report } from './painter.ts';
import PainterThread from './painter-thread.ts?worker';

export interface Hired {
  readonly canvas: HTMLCanvasElement;
  obey(order: Order): void;
}

type OnReport = (report: Report) => void;

/** A thread that hasn't started by now may never: its file can be stalled, or empty. */
const PATIENCE_MS = 2000;

const newCanvas = (): HTMLCanvasElement => document.createElement('canvas');

/** It comes with the shop's own code, so that the picture never hangs on the network. */
function inPage(onReport: OnReport): Hired {
  const canvas = newCanvas();
  return { canvas, obey: createPainter(canvas, newCanvas, onReport) };
}

function inThread(onReport: OnReport, onStart: () => void, onFailure: () => void): Hired {
  const canvas = newCanvas();
  const offscreen = canvas.transferControlToOffscreen();
  const thread = new PainterThread();
  const timer = setTimeout(onFailure, PATIENCE_MS);
  thread.onmessage = ({ data }) => {
    clearTimeout(timer);
    if (data === 'started') onStart();
    else onReport(data);
  };
  thread.onerror = () => {
    clearTimeout(timer);
    thread.terminate();
    onFailure();
  };
  thread.postMessage(offscreen, [offscreen]);
  return { canvas, obey: (order) => thread.postMessage(order) };
}

/** Gives the first painter. The page stands in for a thread that fails, and for a late one until it starts. */
export function hirePainter(onReport: OnReport, handOver: (next: Hired) => void): Hired {
  try {
    const thread: Hired = inThread(
      onReport,
      () => handOver(thread),
      () => handOver(inPage(onReport)),
    );
    return thread;
  } catch {
    // Safari before 16.4 and Firefox before 105 have no canvas for a thread, and a policy may forbid threads.
    return inPage(onReport);
  }
}
