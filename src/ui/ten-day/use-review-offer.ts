import { useEffect, useState } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { historyMode } from '../../modes/ten-day.ts';
import { isOver, type Run } from '../../sim/ten-day/run.ts';

/** Whether there is a finished run to review: this one, or the one before it. */
export function useReviewOffer({ database }: Engine, run: Run): boolean {
  const [hasFinished, setFinished] = useState(false);
  const over = isOver(run);
  useEffect(() => {
    if (over) return setFinished(true);
    // Only whether there is a history, because opening it would check every run in it at each launch.
    database.read([historyMode.format.key]).then(
      ([history]) => history && setFinished(true),
      () => {},
    );
  }, [over, run.seed]);
  return over || hasFinished;
}
