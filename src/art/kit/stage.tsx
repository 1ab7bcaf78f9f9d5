import './stage.css';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useId, useMemo, useRef } from 'preact/hooks';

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

type Placing = Record<'left' | 'top' | 'width' | 'height', string>;

function placeIn(whole: Size, { x, y, width, height }: Area): Placing {
  return {
    left: percent(x, whole.width),
    top: percent(y, whole.height),
    width: percent(width, whole.width),
    height: percent(height, whole.height),
  };
}

interface StageProps {
  /** Keep it a constant: a new object redraws everything on the stage. */
  readonly size: Size;
  readonly label: string;
  /** The backdrop, as SVG. */
  readonly art: ComponentChildren;
  /** Hotspots and notes. */
  readonly children?: ComponentChildren;
}

/** A picture as wide as its container, with things laid over it in the picture's own units. */
export function Stage({ size, label, art, children }: StageProps): VNode {
  return (
    <div class="kit-stage" role="group" aria-label={label}>
      <div style={{ paddingTop: percent(size.height, size.width) }} />
      <svg class="kit-art" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
        {art}
      </svg>
      <StageSize.Provider value={size}>{children}</StageSize.Provider>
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
  const stage = useContext(StageSize);
  const latest = useRef(onTap);
  latest.current = onTap;
  return useMemo(
    () => (
      <button
        type="button"
        class={`kit-hotspot ${extra}`}
        style={placeIn(stage, area)}
        aria-label={label}
        aria-disabled={refused || undefined}
        aria-describedby={refused ? reason : undefined}
        data-repeats={repeats}
        onClick={() => latest.current()}
      >
        <span key={whyNot} id={reason} hidden>
          {whyNot}
        </span>
      </button>
    ),
    [area.x, area.y, area.width, area.height, stage, label, whyNot, extra, repeats],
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
