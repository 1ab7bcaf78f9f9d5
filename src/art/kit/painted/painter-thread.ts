// The painter, in a worker. Its first message is the canvas.
import { createPainter } from './painter.ts';

self.onmessage = ({ data: canvas }) => {
  const obey = createPainter(canvas, () => new OffscreenCanvas(1, 1), postMessage);
  self.onmessage = ({ data: order }) => obey(order);
  postMessage('started');
};
