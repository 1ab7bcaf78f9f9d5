import { useEffect, useState } from 'preact/hooks';
import type { Run } from '../../sim/ten-day/run.ts';
import { withWords } from '../../text/bundle.ts';

/** Early enough to be here long before the last day, even if the connection drops before the game is cached. */
const FETCHED_ON_DAY = 3;

/** The dialog that ends a run is kept out of the first load, and fetched while the run is played. */
export function useResultDialog({ day }: Run): typeof import('./result.tsx').Result | undefined {
  const [module, setModule] = useState<typeof import('./result.tsx')>();
  useEffect(() => {
    // Without it, the dashboard still says that the run is over, and offers a restart.
    if (day >= FETCHED_ON_DAY) withWords(import('./result.tsx')).then(setModule, () => {});
  }, [day]);
  return module?.Result;
}
