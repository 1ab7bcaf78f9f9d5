// Paints the kit's SVG on a canvas, so that one drawing serves both.
import type { Area } from '../stage.tsx';
import { type Attributes, insistOnPaintable, refuse, type Shape } from './paintable.ts';

export interface Fonts {
  readonly serif: string;
  readonly sans: string;
}

interface Brush {
  readonly canvas: CanvasRenderingContext2D;
  readonly fonts: Fonts;
  readonly isPlain: boolean;
  /** Gradients and clip paths, by the `url(#id)` that refers to them. */
  readonly defined: Map<string, Shape>;
}

const paths = new Map<string, Path2D>();

function pathOf(d: string): Path2D {
  const path = paths.get(d) ?? new Path2D(d);
  paths.set(d, path);
  return path;
}

const numbersIn = (list: string): number[] => list.split(/[ ,]+/).map(Number);

function referredTo({ defined }: Brush, reference: string, kind: RegExp): Shape {
  const definition = defined.get(reference);
  return definition && kind.test(definition[0]) ? definition : refuse(reference);
}

/** A gradient runs down its shape, or out from the middle of a round one. */
function fillOf(brush: Brush, fill: string, { x, y, width, height }: Area): string | CanvasGradient {
  if (fill.startsWith('#')) return fill;
  const { canvas } = brush;
  const [type, , stops = []] = referredTo(brush, fill, /Gradient/);
  if (type === 'radialGradient' && width !== height) refuse('A round gradient in an oblong');
  const [cx, cy] = [x + width / 2, y + height / 2];
  const gradient =
    type === 'radialGradient'
      ? canvas.createRadialGradient(cx, cy, 0, cx, cy, width / 2)
      : canvas.createLinearGradient(x, y, x, y + height);
  for (const [, stop] of stops) {
    const alpha = (256 + Math.round(Number(stop['stop-opacity'] ?? 1) * 255)).toString(16).slice(1);
    gradient.addColorStop(Number(stop.offset ?? 0), stop['stop-color'] + alpha);
  }
  return gradient;
}

function transform(canvas: CanvasRenderingContext2D, list: string): void {
  for (const step of list.match(/\w+\([^)]*/g) ?? []) {
    const [name, values = ''] = step.split('(');
    const [first = 0, second] = numbersIn(values);
    if (name === 'translate') canvas.translate(first, second ?? 0);
    if (name === 'scale') canvas.scale(first, second ?? first);
    if (name === 'rotate') canvas.rotate((first * Math.PI) / 180);
  }
}

function define({ defined }: Brush, { id }: Attributes, shape: Shape): void {
  defined.set(`url(#${id})`, shape);
}

const ELEMENTS: Readonly<Record<string, (brush: Brush, attributes: Attributes, shape: Shape) => void>> = {
  g(brush, group, [, , inside]) {
    const { canvas } = brush;
    const clip = group['clip-path'] && referredTo(brush, group['clip-path'], /clipPath/);
    canvas.save();
    if (group.transform) transform(canvas, group.transform);
    // Each shape is faded by itself, which is the same as long as they don't overlap.
    canvas.globalAlpha *= Number(group.opacity ?? 1);
    if (clip) for (const [, { d }] of clip[2] ?? []) canvas.clip(pathOf(d));
    draw(group.class === 'kit-plain' ? { ...brush, isPlain: true } : brush, inside);
    canvas.restore();
  },

  path({ canvas }, { d, fill, stroke, 'stroke-width': width = 1, 'stroke-dasharray': dashes }) {
    if (fill !== 'none') {
      canvas.fillStyle = fill;
      canvas.fill(pathOf(d));
    }
    if (!stroke || !width) return;
    canvas.strokeStyle = stroke;
    canvas.lineWidth = width;
    if (dashes) canvas.setLineDash(numbersIn(dashes));
    canvas.stroke(pathOf(d));
    if (dashes) canvas.setLineDash([]);
  },

  rect(brush, box) {
    const { canvas } = brush;
    const { x, y, width, height, rx } = box;
    canvas.fillStyle = fillOf(brush, box.fill, box);
    if (!rx) return canvas.fillRect(x, y, width, height);
    // Older phones have no `roundRect`.
    const [a, b] = [Math.min(rx, width / 2), Math.min(rx, height / 2)];
    const [across, down, arc] = [width - 2 * a, height - 2 * b, `a${a} ${b} 0 0 1 `];
    const right = `h${across}${arc}${a} ${b}v${down}${arc}${-a} ${b}`;
    canvas.fill(pathOf(`M${x + a} ${y}${right}h${-across}${arc}${-a} ${-b}v${-down}${arc}${a} ${-b}z`));
  },

  ellipse(brush, { cx, cy, rx, ry, fill }) {
    const { canvas } = brush;
    canvas.fillStyle = fillOf(brush, fill, { x: cx - rx, y: cy - ry, width: 2 * rx, height: 2 * ry });
    canvas.beginPath();
    canvas.ellipse(cx, cy, rx, ry, 0, 0, 2 * Math.PI);
    canvas.fill();
  },

  text({ canvas, fonts, isPlain }, { x, y, fill, 'font-size': size, textLength, children }) {
    canvas.font = `700 ${size}px ${isPlain ? fonts.sans : fonts.serif}`;
    canvas.fillStyle = fill;
    canvas.fillText(children as string, x, y, textLength);
  },

  /** An inner one, which crops its picture and stretches it to fit. */
  svg(brush, inner, [, , inside]) {
    const { canvas } = brush;
    const [x, y, width, height] = [+inner.x, +inner.y, +inner.width, +inner.height];
    const [left = 0, top = 0, across = 1, down = 1] = numbersIn(inner.viewBox);
    const isStretched = width * down !== height * across;
    if (isStretched && !inner.preserveAspectRatio) refuse('<svg> of another shape than its viewBox');
    canvas.save();
    canvas.beginPath();
    canvas.rect(x, y, width, height);
    canvas.clip();
    canvas.transform(width / across, 0, 0, height / down, x, y);
    canvas.translate(-left, -top);
    draw(brush, inside);
    canvas.restore();
  },

  clipPath: define,
  linearGradient: define,
  radialGradient: define,
};

function draw(brush: Brush, shapes: readonly Shape[] = []): void {
  for (const shape of shapes) {
    const [type, attributes] = shape;
    ELEMENTS[type]?.(brush, attributes, shape);
  }
}

/** In development, throws if it meets anything that it doesn't understand. */
export function paint(canvas: CanvasRenderingContext2D, shapes: readonly Shape[], fonts: Fonts): void {
  // A test shows every picture to this check, so a player's phone is spared it.
  if (import.meta.env.DEV) insistOnPaintable(shapes);
  // What `.kit-art` gives to inline SVG.
  canvas.lineCap = 'round';
  canvas.lineJoin = 'round';
  canvas.textAlign = 'center';
  draw({ canvas, fonts, isPlain: false, defined: new Map() }, shapes);
}
