import './stage.css';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useId } from 'preact/hooks';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** By its top left corner, in the stage's units. */
export type Area = Point & Size;

/** The size of most scenes. */
export const WIDE: Size = { width: 400, height: 260 };

const StageSize = createContext<Size>({ width: 1, height: 1 });

const percent = (part: number, whole: number): string => `${(part / whole) * 100}%`;

function usePlace({ x, y, width, height }: Area): Record<'left' | 'top' | 'width' | 'height', string> {
  const stage = useContext(StageSize);
  return {
    left: percent(x, stage.width),
    top: percent(y, stage.height),
    width: percent(width, stage.width),
    height: percent(height, stage.height),
  };
}

interface StageProps {
  /** Keep it a constant: a new object redraws everything on the stage. */
  readonly size: Size;
  readonly label: string;
  /** The backdrop, as SVG. */
  readonly art: ComponentChildren;
  /** Stops every animation. */
  readonly still?: boolean;
  /** Sprites, hotspots and notes. */
  readonly children?: ComponentChildren;
}

/** A picture as wide as its container, with things laid over it in the picture's own units. */
export function Stage({ size, label, art, still, children }: StageProps): VNode {
  return (
    <div class={still ? 'kit-stage kit-still' : 'kit-stage'} role="group" aria-label={label}>
      <div style={{ paddingTop: percent(size.height, size.width) }} />
      <svg class="kit-art" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
        {art}
      </svg>
      <StageSize.Provider value={size}>{children}</StageSize.Provider>
    </div>
  );
}

interface SpriteProps {
  /** Where the art's origin stands. */
  readonly at: Point;
  /** Where it glides in from, as it appears. */
  readonly from?: Point | undefined;
  /** The greater is in front; `at.y` unless given. */
  readonly depth?: number;
  /** How long it takes to reach a new `at`. */
  readonly glideMs?: number;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A sprite's box, whose bottom centre is the origin. Art may spill out of it. */
const SPRITE: Area = { x: -20, y: -60, width: 40, height: 60 };

const shiftTo = ({ x, y }: Point): string => `translate(${percent(x, SPRITE.width)},${percent(y, SPRITE.height)})`;

/** SVG art on a layer of its own, so that moving it repaints nothing. */
export function Sprite({ at, from, depth = at.y, glideMs = 0, class: extra = '', children }: SpriteProps): VNode {
  const style = {
    ...usePlace(SPRITE),
    zIndex: Math.round(depth),
    transform: shiftTo(at),
    '--from': from && shiftTo(from),
    transitionDuration: `${glideMs}ms`,
  };
  return (
    <div class={`kit-sprite ${from ? 'kit-arriving' : ''} ${extra}`} style={style}>
      <div class="kit-art">
        <svg class="kit-art" viewBox="-20 -60 40 60" aria-hidden="true">
          {children}
        </svg>
      </div>
    </div>
  );
}

interface HotspotProps {
  readonly area: Area;
  readonly label: string;
  /** Why it is unavailable. It can still be tapped, so that the game can say so. */
  readonly whyNot?: string | undefined;
  readonly class?: string;
  /** Every tap counts, even the second of a double tap. */
  readonly repeats?: 'taps';
  onTap(): void;
}

/** A real button over part of the picture. */
export function Hotspot({ area, label, whyNot, class: extra = '', repeats, onTap }: HotspotProps): VNode {
  const reason = useId();
  const refused = whyNot !== undefined;
  return (
    <button
      type="button"
      class={`kit-hotspot ${extra}`}
      style={usePlace(area)}
      aria-label={label}
      aria-disabled={refused || undefined}
      aria-describedby={refused ? reason : undefined}
      data-repeats={repeats}
      onClick={() => onTap()}
    >
      <span key={whyNot} id={reason} hidden>
        {whyNot}
      </span>
    </button>
  );
}

interface NoteProps {
  /** What its arrow touches. */
  readonly at: Point;
  readonly side: 'above' | 'below';
  readonly children: ComponentChildren;
}

/** A slip of HTML that points at something, and lets taps through. */
export function Note({ at, side, children }: NoteProps): VNode {
  const { width, height } = useContext(StageSize);
  const edge = side === 'below' ? { top: percent(at.y, height) } : { bottom: percent(height - at.y, height) };
  return (
    <div class={`kit-note kit-${side}`} style={edge}>
      {/* Sliding back by the share that it moved keeps the slip on the stage and under its arrow. */}
      <div style={{ left: percent(at.x, width), transform: `translateX(${percent(-at.x, width)})` }}>{children}</div>
      <i style={{ left: percent(at.x, width) }} />
    </div>
  );
}
