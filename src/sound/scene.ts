import type { WeekId } from '../sim/career/content/weeks.ts';

/** What the picture shows, and the sound follows. */
export interface Scene {
  readonly hour: number;
  readonly week: WeekId;
  readonly raining: boolean;
  /** No weather is heard down the mine. */
  readonly underground: boolean;
}
