import type { Engine } from '../../engine/engine.ts';
import type { Updates } from '../../pwa/updates.ts';

/** What `main.tsx` hands to every page. */
export interface Services {
  readonly engine: Engine;
  readonly updates: Updates;
}
