import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { type BoundRuns, boundRuns } from '../../modes/history.ts';
import { historyMode } from '../../modes/ten-day.ts';

/** The history's older runs, or nothing while they are being read. */
export function useBoundRuns(engine: Engine): BoundRuns | undefined {
  const history = engine.open(historyMode).state.value;
  const names = history.volumes.join();
  const read = useSignal<{ names: string; bound: BoundRuns } | undefined>(undefined);
  useLayoutEffect(() => {
    let isCurrent = true;
    boundRuns(engine, history).then((bound) => {
      if (isCurrent) read.value = { names, bound };
    });
    return () => {
      isCurrent = false;
    };
  }, [names]);
  return read.value?.names === names ? read.value.bound : undefined;
}
