// The part of SVG that the painter understands. It refuses the rest, which would come out wrong without a word.
import type { Area } from '../stage.tsx';

/** Every attribute that is understood. An element has only some of them. */
export interface Attributes extends Area {
  /** A text's words. */
  readonly children?: unknown;
  readonly id: string;
  readonly class?: string;
  readonly d: string;
  readonly cx: number;
  readonly cy: number;
  readonly rx: number;
  readonly ry: number;
  readonly fill: string;
  readonly stroke?: string;
  readonly 'stroke-width'?: number;
  readonly 'stroke-dasharray'?: string;
  readonly transform?: string;
  readonly opacity?: string;
  readonly 'clip-path'?: string;
  readonly viewBox: string;
  readonly preserveAspectRatio?: 'none';
  readonly 'font-size': number;
  readonly textLength?: number;
  readonly offset?: string;
  readonly 'stop-color': string;
  readonly 'stop-opacity'?: string;
}

/** An element of SVG, as plain data. */
export type Shape = readonly [type: string, attributes: Attributes, inside?: readonly Shape[]];

type Check = (value: unknown) => boolean;

/** The attributes that an element must have, those that it may have, and the elements that it may hold. */
interface Rule {
  readonly needs?: Readonly<Record<string, Check>>;
  readonly may?: Readonly<Record<string, Check>>;
  readonly holds?: readonly string[];
}

const NUMBER = '-?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?';
const GAP = '( *, *| +)';
const COLOUR = '#([\\da-f]{3,4}|[\\da-f]{6}|[\\da-f]{8})';
const REFERENCE = 'url\\(#[^)]+\\)';

/* @__NO_SIDE_EFFECTS__ */
function like(pattern: string): Check {
  const whole = new RegExp(`^(${pattern})$`);
  return (value) => whole.test(String(value));
}

const isWritten = like(NUMBER);
/** A number that is calculated with can't be a string, and one that is only handed on can. */
const number: Check = Number.isFinite;
const size: Check = (value) => number(value) && (value as number) >= 0;
const numeral: Check = (value) => number(value) || isWritten(value);
const text: Check = (value) => typeof value === 'string';
const colour = like(COLOUR);
const colourOrGradient = like(`${COLOUR}|${REFERENCE}`);
const steps = like(`(((translate|scale)\\(${NUMBER}(${GAP}${NUMBER})?\\)|rotate\\(${NUMBER}\\))[ ,]*)*`);

const DRAWN = ['g', 'svg', 'path', 'rect', 'ellipse', 'text', 'clipPath', 'linearGradient', 'radialGradient'];

const RULES: Readonly<Record<string, Rule>> = {
  g: {
    may: {
      transform: steps,
      opacity: numeral,
      'clip-path': like(REFERENCE),
      class: like('kit-plain'),
      'stroke-linecap': like('round'),
      'stroke-linejoin': like('round'),
    },
    holds: DRAWN,
  },
  svg: {
    needs: {
      x: numeral,
      y: numeral,
      width: numeral,
      height: numeral,
      viewBox: like(`${NUMBER}(${GAP}${NUMBER}){3}`),
    },
    may: { preserveAspectRatio: like('none'), 'aria-hidden': text },
    holds: DRAWN,
  },
  path: {
    needs: { d: like('|[Mm][-+\\d.,e\\sMLHVCSQTAZmlhvcsqtaz]*'), fill: like(`${COLOUR}|none`) },
    may: { stroke: colour, 'stroke-width': size, 'stroke-dasharray': like(`${NUMBER}(${GAP}${NUMBER})*`) },
  },
  rect: { needs: { x: number, y: number, width: size, height: size, fill: colourOrGradient }, may: { rx: size } },
  ellipse: { needs: { cx: number, cy: number, rx: size, ry: size, fill: colourOrGradient } },
  text: {
    needs: { x: number, y: number, 'font-size': size, fill: colour, children: text },
    may: { textLength: size, lengthAdjust: like('spacingAndGlyphs') },
  },
  clipPath: { needs: { id: text }, holds: ['path'] },
  linearGradient: { needs: { id: text, x2: like('0'), y2: like('1') }, holds: ['stop'] },
  radialGradient: { needs: { id: text }, holds: ['stop'] },
  stop: { needs: { 'stop-color': like('#[\\da-f]{6}') }, may: { offset: numeral, 'stop-opacity': numeral } },
};

/** In development, JSX adds `__source` and `__self`. */
const isGiven = ([name, value]: [string, unknown]): boolean => value !== undefined && !name.startsWith('__');

export function refuse(what: string): never {
  throw new Error(`${what} can't be painted.`);
}

/** Throws at the first element, attribute or value that isn't understood. */
export function insistOnPaintable(shapes: readonly Shape[], allowed: readonly string[] = DRAWN): void {
  for (const [type, attributes, inside = []] of shapes) {
    const { needs = {}, may = {}, holds = [] } = (allowed.includes(type) && RULES[type]) || refuse(`<${type}>`);
    const given = new Map(Object.entries(attributes).filter(isGiven));
    for (const name in needs) if (!given.has(name)) refuse(`<${type}> with no ${name}`);
    for (const [name, value] of given) {
      if (!(needs[name] ?? may[name])?.(value)) refuse(`<${type} ${name}="${value}">`);
    }
    // SVG clips to all of several paths, and a canvas to what they have in common.
    if (type === 'clipPath' && inside.length !== 1) refuse(`<clipPath> with ${inside.length} paths`);
    insistOnPaintable(inside, holds);
  }
}
