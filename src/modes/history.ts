import type { Engine } from '../engine/engine.ts';
import { readVolume } from '../saves/volumes.ts';
import type { History } from '../sim/ten-day/history.ts';
import { RUNS_IN_A_VOLUME } from '../sim/ten-day/history.ts';
import type { Run } from '../sim/ten-day/run.ts';

export interface BoundRuns {
  readonly runs: readonly Run[];
  /** False where a volume could not be read, which the player should hear of. */
  readonly isWhole: boolean;
}

/** A volume never changes, so each tab reads it once. */
const opened = new WeakMap<Engine, Map<string, readonly Run[]>>();

/** The runs in a history's volumes, oldest first. */
export async function boundRuns(engine: Engine, { volumes }: History): Promise<BoundRuns> {
  const known = opened.get(engine) ?? new Map<string, readonly Run[]>();
  opened.set(engine, known);
  try {
    for (const name of volumes) {
      const runs = known.get(name) ?? (await readVolume(engine.database, name));
      if (runs) known.set(name, runs);
    }
  } catch {
    // Storage has failed, and would only fail again for the next volume.
  }
  return { runs: volumes.flatMap((name) => known.get(name) ?? []), isWhole: volumes.every((name) => known.has(name)) };
}

export function countRuns({ volumes, runs }: History): number {
  return volumes.length * RUNS_IN_A_VOLUME + runs.length;
}
