import type { Game } from './game.ts';

/** Ticks share a write, but no more than this goes unsaved. */
const MOST_UNSAVED_MS = 1000;

/**
 * A slow phone takes several ticks in each beat, and so redraws less often: the script of a beat
 * gets this share of the time, as long as beats come at least this often.
 */
const BUSY_SHARE = 0.02;
const LONGEST_BEAT_MS = 700;
const SMOOTHING = 0.3;
const HOPE = 0.9;

export function ticksPerBeat(tickMs: number, beatCostMs: number): number {
  return Math.max(1, Math.floor(Math.min(LONGEST_BEAT_MS, beatCostMs / BUSY_SHARE) / tickMs));
}

/**
 * Ticks a game until the returned function is called, which saves. Late ticks are not made up for.
 * `onOvertaken` is told when another tab has moved the game on, since only one may run the clock.
 */
export function runClock<Action>(
  game: Game<unknown, Action>,
  ticks: (count: number) => Action,
  tickMs: number,
  onOvertaken: () => void,
): () => void {
  // Counted from the first tick, which is this tab taking the clock from any other.
  let overtakenBefore = Infinity;
  let savedAt = -Infinity;
  let beatCostMs = 0;
  let due = 0;
  let busy = false;

  async function beat(): Promise<void> {
    if (game.timesOvertaken() > overtakenBefore) return onOvertaken();
    const count = ticksPerBeat(tickMs, beatCostMs);
    due = Math.min(count, due + 1);
    if (busy || due < count) return;
    due = 0;
    const now = performance.now();
    // Saves early, where waiting for the next beat could overrun.
    const mustSave = now + (count - 0.5) * tickMs - savedAt >= MOST_UNSAVED_MS;
    if (mustSave) savedAt = now;
    busy = true;
    // The screen renders in a microtask queued by the new state, so the wait includes it.
    await game.act(ticks(count), { saveLater: !mustSave });
    // A beat that waits for a write can't be timed. Supposing it cheaper lets one hiccup wear off.
    const cost = mustSave ? beatCostMs * HOPE : performance.now() - now;
    beatCostMs = beatCostMs ? beatCostMs + (cost - beatCostMs) * SMOOTHING : cost;
    overtakenBefore = Math.min(overtakenBefore, game.timesOvertaken());
    busy = false;
  }

  const timer = setInterval(beat, tickMs);
  return () => {
    clearInterval(timer);
    game.sync();
  };
}
