/** A cut replaces the last one; jewellery is worn beside it. */
export const STYLES = {
  dreads: { price: 500, cut: true },
  mohawk: { price: 300, cut: true },
  shaved: { price: 100, cut: true },
  gauges: { price: 200, cut: false },
  noseRing: { price: 150, cut: false },
} as const;
export type Style = keyof typeof STYLES;

export const BARBER_MOOD = 15;

export function restyled(worn: readonly Style[], style: Style): Style[] {
  return [...worn.filter((other) => !(STYLES[other].cut && STYLES[style].cut)), style];
}
