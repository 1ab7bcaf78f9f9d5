import type { Game } from './game.ts';

/** Ticks share a write, but no more than this goes unsaved. */
const MOST_UNSAVED_MS = 1000;

/**
 * Ticks a game until the returned function is called, which saves. Late ticks are not made up for.
 * `onOvertaken` is told when another tab has moved the game on, since only one may run the clock.
 */
export function runClock<Action>(
  game: Game<unknown, Action>,
  tick: Action,
  everyMs: number,
  onOvertaken: () => void,
): () => void {
  // Counted from the first tick, which is this tab taking the clock from any other.
  let overtakenBefore = Infinity;
  let savedAt = -Infinity;
  let busy = false;

  async function beat(): Promise<void> {
    if (game.timesOvertaken() > overtakenBefore) return onOvertaken();
    if (busy) return;
    const now = performance.now();
    // Saves early, where waiting for the next tick could overrun.
    const mustSave = now + everyMs * 1.5 - savedAt >= MOST_UNSAVED_MS;
    if (mustSave) savedAt = now;
    busy = true;
    await game.act(tick, { saveLater: !mustSave });
    overtakenBefore = Math.min(overtakenBefore, game.timesOvertaken());
    busy = false;
  }

  const timer = setInterval(beat, everyMs);
  return () => {
    clearInterval(timer);
    game.sync();
  };
}
