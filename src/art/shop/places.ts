import type { Point } from '../kit/stage.tsx';

export type Places = ReadonlyMap<number, Point>;

/** Who stands where. Each keeps their place until they leave, so that nobody shuffles, or moves from under a finger. */
export function placesOf(ids: readonly number[], before: Places, all: readonly Point[]): Places {
  const places = new Map([...before].filter(([id]) => ids.includes(id)));
  const free = all.filter((place) => ![...places.values()].includes(place));
  for (const id of ids) {
    const place = !places.has(id) && free.shift();
    if (place) places.set(id, place);
  }
  return places;
}
