import type { VNode } from 'preact';
import { line } from '../kit/shapes.tsx';
import { ink } from './paints.ts';

/** A drawing that lies within about 20 of the origin. Some can be had in another main colour. */
export type Motif = (colour?: string) => VNode[];

/** A path and its reflection in x = 0, as one element. It must start with `M`, and have no arcs. */
export function both(d: string): string {
  const reflect = (_: string, command: string, numbers: string): string => {
    const isX = (index: number): boolean => /h/i.test(command) || (index % 2 === 0 && !/v/i.test(command));
    return command + (numbers.match(/-?\d*\.?\d+/g) ?? []).map((value, i) => (isX(i) ? -value : value)).join(' ');
  };
  return d + d.replace(/([a-z])([^a-z]*)/gi, reflect);
}

/** Any number of round spots as one element, given as x, y, x, y… They are the round caps of tiny strokes. */
export function spots(colour: string, size: number, ...places: number[]): VNode {
  return line(places.map((value, i) => (i % 2 ? ` ${value}h.01` : `M${value}`)).join(''), colour, size);
}

/** Two eyes, and a mouth that smiles, or droops if `curve` is negative. */
export function face(x: number, y: number, curve = 3): VNode {
  return line(`M${x - 4} ${y}v1m8-1v1m-6 3q2 ${curve} 4 0`, ink, 1.5);
}
