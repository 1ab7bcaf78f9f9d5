import type { Engine } from '../engine/engine.ts';
import { PORTABLES } from './portable.ts';

/**
 * Notes how these modes stand, and gives a test of whether they still do. A question is about the saves as they were
 * when it was asked. The test reads signals, so a component that makes it hears when the answer changes.
 */
export function noteStanding(engine: Engine, keys: readonly string[]): () => boolean {
  const games = PORTABLES.map(({ mode }) => engine.open(mode)).filter(({ key }) => keys.includes(key));
  const seen = games.map(({ state }) => state.peek());
  return () => games.every(({ state }, at) => state.value === seen[at]);
}
