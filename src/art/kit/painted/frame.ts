// A frame as data, so that the painter can tell what differs from the last one, and draw only that.
import type { Area } from '../stage.tsx';
import type { Canvas, Pen } from './bitmaps.ts';

/** One bitmap, and the whole pixels of the canvas that it is copied to. */
export interface Print extends Area {
  readonly bitmap: Canvas;
  readonly opacity: number;
}

/** From back to front, each under a name that lasts from frame to frame. */
export type Frame = ReadonlyMap<string, Print>;

function overlap(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function around(a: Area, b: Area): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** Joins it with any that it overlaps, so that no pixel is drawn twice. */
function joined(areas: readonly Area[], area: Area): Area[] {
  const met = areas.find((other) => overlap(area, other));
  if (!met) return [...areas, area];
  const others = areas.filter((other) => other !== met);
  return joined(others, around(area, met));
}

const LOOKS = ['bitmap', 'x', 'y', 'opacity'] as const;

/** Outside these, the two frames look the same. */
export function changedAreas(before: Frame, after: Frame): Area[] {
  const places = new Map([...before.keys()].map((name, place) => [name, place]));
  const gone = new Map(before);
  const fresh: Print[] = [];
  let foremost = -1;
  for (const [name, print] of after) {
    const last = before.get(name);
    const place = places.get(name) ?? -1;
    // One that has come in front of another has changed too, though it hasn't moved.
    if (last && place > foremost && LOOKS.every((look) => last[look] === print[look])) {
      foremost = place;
      gone.delete(name);
    } else fresh.push(print);
  }
  return [...gone.values(), ...fresh].reduce<Area[]>(joined, []);
}

export function drawAreas(pen: Pen, frame: Frame, areas: readonly Area[]): void {
  for (const area of areas) {
    pen.save();
    pen.beginPath();
    pen.rect(area.x, area.y, area.width, area.height);
    pen.clip();
    pen.clearRect(area.x, area.y, area.width, area.height);
    for (const print of frame.values()) {
      if (!overlap(area, print)) continue;
      pen.globalAlpha = print.opacity;
      pen.drawImage(print.bitmap, print.x, print.y);
    }
    pen.restore();
  }
}
