import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { type EarlierList, listEarlier } from '../../modes/earlier.ts';

export interface EarlierView extends EarlierList {
  refresh(): Promise<void>;
}

const NONE: EarlierList = { saves: [], wayBack: undefined };

export function useEarlier(engine: Engine): EarlierView {
  const list = useSignal(NONE);

  async function refresh(): Promise<void> {
    // Failing storage has its own notice.
    list.value = await listEarlier(engine).catch(() => list.peek());
  }

  // A save is also kept as its game loads, in an incident, or by another tab while this one is hidden.
  const news = engine.games.value.map((game) => `${game.status.value} ${game.incident.value}`).join();
  useEffect(() => {
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [news]);

  return { ...list.value, refresh };
}
