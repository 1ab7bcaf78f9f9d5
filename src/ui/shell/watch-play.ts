import { effect } from '@preact/signals';
import type { Engine } from '../../engine/engine.ts';
import { lastPlayed, type Route } from '../router.ts';

/** The saves that hold one board. A challenge or a replay names its own, through `keepingPlace`. */
const MODE_OF_SAVE: Readonly<Record<string, Route>> = { 'ten-day': 'klasik', career: 'karier' };

/** Keeps `lastPlayed` true. A game's `happened` is renewed by this tab's moves alone, not by loading or by other tabs. */
export function watchPlay({ games }: Engine): () => void {
  const seen: Record<string, unknown> = {};
  return effect(() => {
    for (const { key, happened } of games.value) {
      const mode = MODE_OF_SAVE[key];
      if (mode && seen[key] && seen[key] !== happened.value) lastPlayed.value = mode;
      seen[key] = happened.value;
    }
  });
}
