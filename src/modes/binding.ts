import type { Game } from '../engine/game.ts';
import type { Database } from '../saves/database.ts';
import { dropVolumes } from '../saves/earlier-list.ts';
import { bindVolumes } from '../saves/volumes.ts';
import type { History, HistoryAction } from '../sim/ten-day/history.ts';

/** The history lets go of its oldest runs only once they are safe in their volumes. */
export async function bindOlderRuns(database: Database, history: Game<History, HistoryAction>): Promise<void> {
  const bound = await bindVolumes(database, history.state.peek().runs);
  if (!(await history.act({ type: 'bind', ...bound })).ok) await dropVolumes(database, bound.volumes);
}
