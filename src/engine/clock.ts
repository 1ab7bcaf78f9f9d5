import type { Game } from './game.ts';

/** Ticks share a write, but no more than this goes unsaved. */
const MOST_UNSAVED_MS = 1000;

/** Ticks that fall due during a write are taken together after it, up to this much play. Later ones are lost. */
const MOST_OWED_MS = 330;

/**
 * The last resort of a phone on which a beat's script takes this long, with several times as much to draw it:
 * beats come no closer than this, and each takes the ticks that are due.
 */
const SLOW = { costMs: 8, beatMs: 160 };
const SMOOTHING = 0.2;

/**
 * Ticks a game until the returned function is called, which saves.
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
  const mostDue = Math.max(1, MOST_OWED_MS / tickMs);
  let due = 0;
  let busy = false;
  let beatCostMs = 0;
  let beatMs = tickMs;
  let timer = setInterval(beat, beatMs);
  let stopped = false;

  function keepPace(costMs: number): void {
    beatCostMs += (costMs - beatCostMs) * SMOOTHING;
    // The way back is at half the cost, so that a phone on the edge doesn't waver between the two.
    const isSlow = beatCostMs > (beatMs > tickMs ? SLOW.costMs / 2 : SLOW.costMs);
    const wanted = isSlow ? Math.max(tickMs, SLOW.beatMs) : tickMs;
    if (stopped || wanted === beatMs) return;
    beatMs = wanted;
    clearInterval(timer);
    timer = setInterval(beat, beatMs);
  }

  async function beat(): Promise<void> {
    if (game.timesOvertaken() > overtakenBefore) return onOvertaken();
    due = Math.min(mostDue, due + beatMs / tickMs);
    if (busy) return;
    const count = Math.floor(due);
    due -= count;
    const now = performance.now();
    // Saves early, where waiting for the next beat could overrun.
    const mustSave = now + beatMs - tickMs / 2 - savedAt >= MOST_UNSAVED_MS;
    if (mustSave) savedAt = now;
    busy = true;
    // The screen renders in a microtask queued by the new state, so the wait includes it.
    await game.act(ticks(count), { saveLater: !mustSave });
    // A beat that waits for a write can't be timed, and one hiccup mustn't count for much.
    if (!mustSave) keepPace(Math.min(2 * SLOW.costMs, performance.now() - now));
    overtakenBefore = Math.min(overtakenBefore, game.timesOvertaken());
    busy = false;
  }

  return () => {
    stopped = true;
    clearInterval(timer);
    game.sync();
  };
}
