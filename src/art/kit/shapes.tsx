import type { ComponentChildren, VNode } from 'preact';
import { PAINT } from './palette.ts';

/** Some SVG, or a list of it from back to front. Tables hold `() => Art`, so that only what is shown gets built. */
export type Art = ComponentChildren;

// Plain functions rather than components: a picture has hundreds of these, and they read best one to a line.

export function shape(d: string, fill: string): VNode {
  return <path d={d} fill={fill} />;
}

export function line(d: string, stroke: string, width = 1, dashes?: string): VNode {
  return <path d={d} fill="none" stroke={stroke} stroke-width={width} stroke-dasharray={dashes} />;
}

export function box(x: number, y: number, width: number, height: number, fill: string, round = 0): VNode {
  return <rect x={x} y={y} width={width} height={height} rx={round} fill={fill} />;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): VNode {
  return <ellipse cx={x} cy={y} rx={rx} ry={ry} fill={fill} />;
}

export function dot(x: number, y: number, radius: number, fill: string): VNode {
  return oval(x, y, radius, radius, fill);
}

export function at(x: number, y: number, art: Art, scale = 1, degrees = 0): VNode {
  return <g transform={`translate(${x} ${y})scale(${scale})rotate(${degrees})`}>{art}</g>;
}

/** The art and its reflection in x = 0. */
export function mirrored(art: Art): VNode {
  return (
    <>
      {art}
      <g transform="scale(-1 1)">{art}</g>
    </>
  );
}

export function times(count: number, draw: (index: number) => Art): Art[] {
  return Array.from({ length: count }, (_, index) => draw(index));
}

export function star(x: number, y: number, radius: number, fill: string = PAINT.gold): VNode {
  return at(x, y, shape('M0-10l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z', fill), radius / 10);
}

export function heart(x: number, y: number, radius: number, fill: string = PAINT.clay): VNode {
  return at(x, y, shape('M0 9C-17-2-6-14 0-5 6-14 17-2 0 9', fill), radius / 10);
}

/** A guess, since measuring would force a layout. */
export function widthOf(text: string, size: number): number {
  return text.length * size * 0.6;
}

/** Lettering centred on a point, and squeezed if it would be wider than `room`. */
export function words(x: number, y: number, text: string, size: number, fill: string, room = 400): VNode {
  const squeezed = widthOf(text, size) > room ? room : undefined;
  return (
    <text x={x} y={y + size * 0.35} font-size={size} fill={fill} textLength={squeezed} lengthAdjust="spacingAndGlyphs">
      {text}
    </text>
  );
}

/** Lettering on a pill. */
export function tag(x: number, y: number, text: string, size: number, fill: string, ink: string, room = 400): VNode {
  const width = Math.min(widthOf(text, size), room) + size * 0.9;
  return (
    <g class="kit-plain">
      {box(x - width / 2, y - size * 0.7, width, size * 1.4, fill, size * 0.7)}
      {words(x, y, text, size, ink, room)}
    </g>
  );
}

export function sparkle(x: number, y: number, radius: number, fill: string = PAINT.lamplight): VNode {
  return at(x, y, shape('M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5', fill), radius / 5);
}
