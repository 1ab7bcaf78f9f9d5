// Each picture is painted once, and turned once for each of its poses. A frame then only copies pixels.
import type { Area } from '../stage.tsx';
import type { Sway } from './motion.ts';
import { type Fonts, paint } from './paint.ts';
import type { Shape } from './paintable.ts';

export type Canvas = HTMLCanvasElement | OffscreenCanvas;
export type Pen = CanvasRenderingContext2D;

export interface Traced {
  readonly name: string;
  readonly box: Area;
  readonly shapes: readonly Shape[];
}

/** A bitmap, and where it lies from its sprite's origin, in whole pixels. */
export interface Pose extends Area {
  readonly bitmap: Canvas;
}

/** Upright, unless it sways. */
export type Bitmaps = (picture: Traced, sway?: Sway) => Pose;

function areaWhenSwayed({ x, y, width, height }: Area, { radians, scale }: Sway): Area {
  const [cos, sin] = [scale * Math.cos(radians), scale * Math.sin(radians)];
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  // A pixel more each way, for the rounding.
  const across = Math.ceil((Math.abs(cos) * width + Math.abs(sin) * height) / 2) + 1;
  const down = Math.ceil((Math.abs(sin) * width + Math.abs(cos) * height) / 2) + 1;
  return {
    x: Math.round(cos * middleX - sin * middleY) - across,
    y: Math.round(sin * middleX + cos * middleY) - down,
    width: 2 * across,
    height: 2 * down,
  };
}

/** `scale` is the pixels to one unit of the stage. */
export function createBitmaps(newCanvas: () => Canvas, scale: number, fonts: Fonts): Bitmaps {
  const kept = new WeakMap<Traced, { readonly upright: Pose; readonly swayed: Map<string, Pose> }>();

  function blank(area: Area): [Pose, Pen] {
    const bitmap: Canvas = Object.assign(newCanvas(), { width: area.width, height: area.height });
    // Asks for main memory: a phone takes back the graphics chip's from a hidden app.
    return [{ ...area, bitmap }, bitmap.getContext('2d', { willReadFrequently: true }) as Pen];
  }

  function painted({ box, shapes }: Traced): Pose {
    const [x, y] = [box.x * scale, box.y * scale];
    const size = { width: Math.ceil(box.width * scale), height: Math.ceil(box.height * scale) };
    const [pose, pen] = blank({ x: Math.round(x), y: Math.round(y), ...size });
    pen.setTransform(scale, 0, 0, scale, -x, -y);
    try {
      paint(pen, shapes, fonts);
    } catch (refusal) {
      // One picture that is refused mustn't cost the player the whole shop.
      console.error(refusal);
    }
    return pose;
  }

  function turned(upright: Pose, sway: Sway): Pose {
    const [pose, pen] = blank(areaWhenSwayed(upright, sway));
    pen.translate(-pose.x, -pose.y);
    pen.rotate(sway.radians);
    pen.scale(sway.scale, sway.scale);
    pen.drawImage(upright.bitmap, upright.x, upright.y);
    return pose;
  }

  return (picture, sway) => {
    const poses = kept.get(picture) ?? { upright: painted(picture), swayed: new Map<string, Pose>() };
    kept.set(picture, poses);
    const { upright, swayed } = poses;
    // A crowd's poses would take five times its memory, so they last only as long as a walk.
    if (!sway) swayed.clear();
    if (!sway || (!sway.radians && sway.scale === 1)) return upright;
    const key = `${sway.radians} ${sway.scale}`;
    const pose = swayed.get(key) ?? turned(upright, sway);
    swayed.set(key, pose);
    return pose;
  };
}
