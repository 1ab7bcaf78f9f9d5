import type { Art } from '../../kit/shapes.tsx';

/** How a hobby shows in a home. */
export interface Furnishing {
  /** Of the curtains, rug and door. */
  readonly colour: string;
  /** Hangs on the wall, centred on the origin, within 90 by 56. */
  hung(): Art;
  /** Stands on the floor, within 110 by 100. */
  standing(): Art;
  /** Stands on a table, within 44 by 44. */
  token(): Art;
}
