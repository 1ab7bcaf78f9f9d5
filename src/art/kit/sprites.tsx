// For a picture that moves. As inline SVG a crowd is thousands of elements, and each frame pays for them all; here each
// thing is one canvas, painted when it changes and moved by the compositor.
import './sprites.css';
import { type Signal, signal, useSignal } from '@preact/signals';
import { type ComponentChildren, type ComponentProps, createContext, render, type VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { createGlides, type Glides } from './glides.ts';
import { type Fonts, Painting } from './paint.ts';
import type { Art } from './shapes.tsx';
import { type Area, type Point, percent, placeIn, type Size, Stage, usePlace } from './stage.tsx';

interface Easel {
  /** Pixels of canvas to one unit of the stage. */
  readonly scale: number;
  readonly fonts: Fonts;
}

/** Empty until the stage has been laid out, and for as long as it is hidden. */
const StageEasel = createContext<Signal<Easel | undefined>>(signal());

const StageGlides = createContext<Glides | undefined>(undefined);

/** A sprite seldom stands on a whole pixel, which would blur a coarser canvas. */
const DENSITY = { least: 2, most: 3 };

function easelFor(element: Element, pixelsToUnit: number): Easel {
  const style = getComputedStyle(element);
  return {
    scale: pixelsToUnit * Math.max(DENSITY.least, Math.min(DENSITY.most, devicePixelRatio)),
    fonts: { serif: style.getPropertyValue('--serif'), sans: style.getPropertyValue('--sans') },
  };
}

function paint(element: HTMLCanvasElement, box: Area, art: Art, { scale, fonts }: Easel): void {
  const [width, height] = [Math.ceil(box.width * scale), Math.ceil(box.height * scale)];
  if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
  // Kept in main memory: a phone takes back the graphics chip's from a hidden app, which would leave the shop blank.
  const canvas = element.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const [across, down] = [width / box.width, height / box.height];
  canvas.setTransform(across, 0, 0, down, -box.x * across, -box.y * down);
  canvas.clearRect(box.x, box.y, box.width, box.height);
  const nowhere = document.createElement('div');
  render(<Painting canvas={canvas} fonts={fonts} art={art} />, nowhere);
  render(null, nowhere);
}

/** A sprite's own box, whose bottom centre is its origin. Its pictures may reach beyond it. */
const SPRITE: Area = { x: -20, y: -60, width: 40, height: 60 };

interface BitmapProps {
  /** All that the art covers. */
  readonly box: Area;
  /** Memoise it: a new one is painted anew. */
  readonly art: Art;
  /** What it lies in, if not a sprite. */
  readonly within?: Area;
  readonly class?: string;
}

/** Art, painted on a canvas of its own. */
export function Bitmap({ box, art, within = SPRITE, class: extra }: BitmapProps): VNode {
  const easel = useContext(StageEasel);
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const repaint = (ready: Easel | undefined): void =>
      ready && paint(element.current as HTMLCanvasElement, box, art, ready);
    // Lettering makes the browser work out the page's styles, so it waits for the frame, which needs them anyway.
    const frame = easel.peek() ? requestAnimationFrame(() => repaint(easel.peek())) : 0;
    let painted = easel.peek();
    const stop = easel.subscribe((ready) => {
      if (ready !== painted) repaint(ready);
      painted = ready;
    });
    return () => {
      cancelAnimationFrame(frame);
      stop();
    };
  }, [art, box]);
  return useMemo(() => {
    const style = placeIn(within, { ...box, x: box.x - within.x, y: box.y - within.y });
    return <canvas ref={element} class={extra} style={style} />;
  }, [box, within, extra]);
}

/** A stage for sprites, whose backdrop is painted too. */
export function PaintedStage({ art, children, ...stage }: ComponentProps<typeof Stage>): VNode {
  const size: Size = stage.size;
  const whole = useMemo(() => ({ x: 0, y: 0, ...size }), [size]);
  const easel = useSignal<Easel | undefined>(undefined);
  const frame = useRef<HTMLDivElement>(null);

  const glides = useMemo(() => createGlides(shiftTo), []);
  useLayoutEffect(glides.tidy);

  // It reports between layout and paint, so no frame shows an empty canvas.
  useLayoutEffect(() => {
    const observer = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) {
        easel.value = contentRect.width ? easelFor(target, contentRect.width / size.width) : undefined;
      }
    });
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, [size]);

  return (
    <div class="kit-painted" ref={frame}>
      <StageEasel.Provider value={easel}>
        <Stage {...stage} art={null}>
          <Bitmap box={whole} within={whole} art={art} />
          <StageGlides.Provider value={glides}>{children}</StageGlides.Provider>
        </Stage>
      </StageEasel.Provider>
    </div>
  );
}

interface SpriteProps {
  /** Where its origin stands. */
  readonly at: Point;
  /** Where it glides in from, as it appears. */
  readonly from?: Point | undefined;
  /** It fades on its way to `at`. */
  readonly gone?: boolean | undefined;
  /** The greater is in front; `at.y` unless given. */
  readonly depth?: number;
  /** How long it takes to reach a new `at`. */
  readonly glideMs?: number;
  readonly class?: string;
  /** Told when an animation of its class has ended. */
  readonly onShown?: (() => void) | undefined;
  /** Its bitmaps. */
  readonly children: ComponentChildren;
}

const shiftTo = ({ x, y }: Point): string => `translate(${percent(x, SPRITE.width)},${percent(y, SPRITE.height)})`;

/** A layer of its own, so that moving it repaints nothing. */
export function Sprite({ at, from = at, depth = at.y, glideMs = 0, gone = false, ...rest }: SpriteProps): VNode {
  const glides = useContext(StageGlides);
  const element = useRef<HTMLDivElement>(null);
  const last = useRef(from);
  useLayoutEffect(() => {
    const moves = last.current.x !== at.x || last.current.y !== at.y;
    if (moves) glides?.start(element.current as Element, { from: last.current, to: at, ms: glideMs, fades: gone });
    last.current = at;
  }, [at.x, at.y]);
  useLayoutEffect(() => {
    const mounted = element.current as Element;
    return () => glides?.stop(mounted);
  }, []);

  const ended = ({ target }: AnimationEvent): unknown => target === element.current && rest.onShown?.();
  const style = {
    ...usePlace(SPRITE),
    zIndex: Math.round(depth),
    transform: shiftTo(at),
    opacity: gone ? 0 : undefined,
  };
  return (
    <div ref={element} class={`kit-sprite ${rest.class ?? ''}`} style={style} onAnimationEnd={rest.onShown && ended}>
      {rest.children}
    </div>
  );
}

/** A sprite of one picture. Memoise it: it is painted whenever it is rendered. */
export function Prop({ box, children, ...sprite }: SpriteProps & { readonly box: Area }): VNode {
  return (
    <Sprite {...sprite}>
      <Bitmap box={box} art={children} />
    </Sprite>
  );
}
