import type { Engine } from '../engine/engine.ts';
import type { Mode } from '../engine/game.ts';
import type { Save } from '../saves/format.ts';
import { encode } from '../saves/format.ts';
import { bindVolumes, volumeFormat } from '../saves/volumes.ts';
import type { History } from '../sim/ten-day/history.ts';
import { careerMode } from './career.ts';
import { challengeMode } from './challenge.ts';
import { boundRuns } from './history.ts';
import { replayMode } from './replay.ts';
import { historyMode, tenDayMode } from './ten-day.ts';

/** A mode, with what it takes to move its state out of this browser and back in. */
export interface Portable<State = unknown> {
  readonly mode: Mode<State, never, unknown, unknown>;
  /** An unplayed state is neither exported, where it could blank a played one, nor kept. */
  isPlayed(state: State): boolean;
  /** The state as a save that needs nothing else from this browser. */
  pack(engine: Engine, state: State): Promise<{ save: Save; isWhole: boolean }>;
  unpack(engine: Engine, state: State): Promise<State>;
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function portable<State>(
  mode: Mode<State, never, unknown, unknown>,
  isPlayed: (state: State) => boolean,
): Portable<State> {
  return {
    mode,
    isPlayed,
    pack: async (_, state) => ({ save: encode(mode.format, state), isWhole: true }),
    unpack: async (_, state) => state,
  };
}

const history: Portable<History> = {
  ...portable(historyMode, ({ runs }) => runs.length > 0),
  async pack(engine, state) {
    const { runs, isWhole } = await boundRuns(engine, state);
    return { save: encode(volumeFormat, { runs: [...runs, ...state.runs] }), isWhole };
  },
  async unpack(engine, { runs }) {
    const bound = await bindVolumes(engine.database, runs);
    return { volumes: bound.volumes, runs: runs.slice(bound.runs.length) };
  },
};

/** Every mode that an export carries. */
export const PORTABLES: readonly Portable[] = [
  portable(tenDayMode, (state) => !isSame(state, tenDayMode.start(state.run.seed))),
  history,
  portable(replayMode, ({ boards }) => boards.length > 0),
  portable(challengeMode, ({ attempts, results }) => attempts.length + results.length > 0),
  portable(careerMode, ({ career }) => !isSame(career, careerMode.start(career.seed).career)),
];

export function portableOf(key: string): Portable | undefined {
  return PORTABLES.find(({ mode }) => mode.format.key === key);
}
