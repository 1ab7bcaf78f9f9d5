/** Multiplies before dividing: in floating point, 90 × 1.15 falls just short of 103.5. */
export function markUp(price: number, percent: number): number {
  return Math.round((price * (100 + percent)) / 100);
}
