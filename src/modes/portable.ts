import type { Engine } from '../engine/engine.ts';
import type { Mode } from '../engine/game.ts';
import type { Save } from '../saves/format.ts';
import { encode } from '../saves/format.ts';
import { SAVE_KEYS, type SaveKey } from '../saves/keys.ts';
import { bindVolumes, volumeFormat } from '../saves/volumes.ts';
import type { History } from '../sim/ten-day/history.ts';
import type { TenDay } from '../sim/ten-day/step.ts';
import { careerMode, isCareerPlayed } from './career.ts';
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

/** What is typed in a field is not yet a move. */
const hasMoved = ({ run }: TenDay): boolean => run.log.length > 0;

const BY_KEY: Readonly<Record<SaveKey, Portable>> = {
  'ten-day': portable(tenDayMode, hasMoved),
  history,
  replay: portable(replayMode, ({ boards }) => boards.some(hasMoved)),
  challenge: portable(
    challengeMode,
    ({ attempts, results }) => results.length > 0 || attempts.some(({ board }) => hasMoved(board)),
  ),
  career: portable(careerMode, isCareerPlayed),
};

export const PORTABLES: readonly Portable[] = SAVE_KEYS.map((key) => BY_KEY[key]);

export function portableOf(key: string): Portable | undefined {
  return PORTABLES.find(({ mode }) => mode.format.key === key);
}

/** Brings every mode up to date with storage. True once nothing is unsaved. */
export function openAll(engine: Engine): Promise<boolean> {
  for (const { mode } of PORTABLES) engine.open(mode);
  return engine.saveAll();
}
