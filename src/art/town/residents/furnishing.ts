import type { Art } from '../../kit/props.tsx';

/** How a hobby shows in a home. */
export interface Furnishing {
  /** Of the curtains, rug and door. */
  readonly colour: string;
  /** Hangs on the wall, centred on the origin, within 90 by 56. */
  readonly hung: Art;
  /** Stands on the floor, within 110 by 100. */
  readonly standing: Art;
  /** Stands on a table, within 44 by 44. */
  readonly token: Art;
}
