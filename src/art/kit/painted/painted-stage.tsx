// For a picture that moves. As inline SVG a crowd is thousands of elements, and as layers some fifty, all paid for by
// the page at every frame. Here the page only lists the sprites, and a worker paints and moves them on one canvas.
import './painted-stage.css';
import type { ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Size, Stage } from '../stage.tsx';
import { type Easel, takeEasel } from './easel.ts';
import type { Fit } from './painter.ts';
import type { Sprite } from './sprite.ts';

/** The stage seldom spans whole pixels, which would blur a coarser canvas. */
const DENSITY = { least: 2, most: 3 };

function fitOf(holder: Element, size: Size): Fit | undefined {
  const style = getComputedStyle(holder);
  const width = Number.parseFloat(style.width);
  if (!width || !holder.clientWidth) return undefined;
  const density = Math.max(DENSITY.least, Math.min(DENSITY.most, devicePixelRatio));
  return {
    size,
    scale: Math.round(width * density) / size.width,
    fonts: { serif: style.getPropertyValue('--serif'), sans: style.getPropertyValue('--sans') },
  };
}

interface PaintedStageProps extends Omit<ComponentProps<typeof Stage>, 'art'> {
  /** The backdrop is one of them. */
  readonly sprites: readonly Sprite[];
  /** Stops whatever would move for ever. */
  readonly still: boolean;
}

export function PaintedStage({ sprites, still, children, ...stage }: PaintedStageProps): VNode {
  const { size } = stage;
  const holder = useRef<HTMLDivElement>(null);
  const easel = useRef<Easel>(null);

  useLayoutEffect(() => {
    easel.current = takeEasel();
    holder.current?.append(easel.current.element);
    return easel.current.leave;
  }, []);

  useLayoutEffect(() => easel.current?.show(sprites, still));

  useLayoutEffect(() => {
    const fit = (): void => easel.current?.fit(fitOf(holder.current as Element, size));
    // At once, so that the painter works while the page is still drawing itself.
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(holder.current as Element);
    return () => observer.disconnect();
  }, [size]);

  return (
    <Stage {...stage} art={null}>
      <div class="kit-painted" ref={holder} />
      {children}
    </Stage>
  );
}
