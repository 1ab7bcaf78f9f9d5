import type { History, Volume } from '../sim/ten-day/history.ts';
import { MOST_LOOSE_RUNS, RUNS_IN_A_VOLUME } from '../sim/ten-day/history.ts';
import type { Run } from '../sim/ten-day/run.ts';
import { type Database, PATIENTLY } from './database.ts';
import { dropVolumes } from './earlier-list.ts';
import type { Format } from './format.ts';
import { decode, encode, randomName } from './format.ts';
import { keysOfVolume } from './keys.ts';
import { record } from './schema.ts';
import { finishedRuns } from './ten-day.ts';

/** The history's first format. A volume is stored in it, and an export carries all the runs in it. */
export const volumeFormat: Format<Volume> = { key: 'volume', migrations: [], schema: record({ runs: finishedRuns }) };

function writeVolume(database: Database, name: string, runs: readonly Run[]): Promise<void> {
  const save = encode(volumeFormat, { runs });
  return database.change(
    [],
    (_, put) => {
      for (const key of keysOfVolume(name)) put(key, save);
    },
    PATIENTLY,
  );
}

/**
 * Stores the oldest of these runs in new volumes, leaving at least a volume's worth loose, and gives what it bound.
 * Each has a transaction of its own, since it means nothing until a history names it. It never changes after.
 */
export async function bindVolumes(database: Database, loose: readonly Run[]): Promise<History> {
  const volumes: string[] = [];
  let bound = 0;
  try {
    for (; bound + MOST_LOOSE_RUNS <= loose.length; bound += RUNS_IN_A_VOLUME) {
      const name = randomName();
      await writeVolume(database, name, loose.slice(bound, bound + RUNS_IN_A_VOLUME));
      volumes.push(name);
    }
  } catch (error) {
    await dropVolumes(database, volumes);
    throw error;
  }
  return { volumes, runs: loose.slice(0, bound) };
}

/** Nothing where the volume and its spare are both missing or damaged. */
export async function readVolume(database: Database, name: string): Promise<readonly Run[] | undefined> {
  for (const key of keysOfVolume(name)) {
    const decoded = decode(volumeFormat, (await database.read([key]))[0]);
    if (decoded.kind === 'good') return decoded.state.runs;
  }
  return undefined;
}
