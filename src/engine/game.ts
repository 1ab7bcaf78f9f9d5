import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { type Database, SILENCE } from '../saves/database.ts';
import type { Cause } from '../saves/earlier.ts';
import type { Format } from '../saves/format.ts';
import { openSlot, type Stamp } from '../saves/slot.ts';
import { type Outcome, refuse } from '../sim/outcome.ts';
import type { Tabs } from './tabs.ts';

/** All that the engine knows of a mode. */
export interface Mode<State, Action, Reason, Happening = never> {
  readonly format: Format<State>;
  start(seed: number): State;
  step(state: State, action: Action): Outcome<State, Reason, Happening>;
  /** Whether an action gives up what was played, which then goes to the earlier saves. */
  abandons?(action: Action): boolean;
}

export interface Surroundings {
  readonly database: Database;
  readonly tabs: Tabs;
  newSeed(): number;
}

/** Only a `ready` game can be played. The last three wait for the player or for storage. */
export type Status = 'loading' | 'ready' | 'silent' | 'newer' | 'lost';

/** Something that happened to the save, which the player should hear about once. */
export type Incident = 'mended' | 'overtaken' | 'impossible';

export interface Game<State = unknown, Action = never, Reason = unknown, Happening = unknown> {
  readonly key: string;
  /** Where it is kept and who is told, for a mode that has preferences of its own. */
  readonly database: Database;
  readonly tabs: Tabs;
  readonly state: ReadonlySignal<State>;
  /** What this tab's latest action brought about. It changes together with the state. */
  readonly happened: ReadonlySignal<readonly Happening[]>;
  readonly status: ReadonlySignal<Status>;
  /** Storage is failing, and play goes on from memory. */
  readonly unsaved: ReadonlySignal<boolean>;
  readonly incident: ReadonlySignal<Incident | undefined>;
  /** Applies the rules, commits the result, and only then shows it. A tick of a clock may `saveLater`. */
  act(action: Action, options?: { saveLater: boolean }): Promise<Outcome<State, Reason | 'unavailable', Happening>>;
  /** Catches up with the database and saves whatever it lacks. True once nothing is unsaved. */
  sync(): Promise<boolean>;
  /** The player's answer to a lost save. */
  startOver(): void;
  dismissIncident(): void;
  hasProgress(): boolean;
  /** How often the state has come from the database rather than from this tab's play. */
  timesOvertaken(): number;
}

const RETRY_MS = 1500;

export function createGame<State, Action, Reason, Happening>(
  mode: Mode<State, Action, Reason, Happening>,
  { database, tabs, newSeed }: Surroundings,
): Game<State, Action, Reason, Happening> {
  const { format } = mode;
  const slot = openSlot(database, format, newSeed());
  const state = signal(mode.start(newSeed()));
  const happened = signal<readonly Happening[]>([]);
  const status = signal<Status>('loading');
  const unsaved = signal(false);
  const incident = signal<Incident | undefined>(undefined);

  let stamp: Stamp = { revision: 0 };
  let timesOvertaken = 0;
  /** Whether the screen is ahead of the database. */
  let ahead = false;
  /** States that have left the screen, and are yet to reach the earlier saves. */
  const outgoing: [State, Cause][] = [];
  let queue: Promise<unknown> = Promise.resolve();
  let retryTimer: ReturnType<typeof setTimeout> | undefined;

  /** Everything takes its turn, so each tap counts once, in order. */
  function enqueue<T>(task: () => Promise<T>): Promise<T> {
    const done = queue.then(task);
    queue = done.catch(() => {});
    return done;
  }

  function storageFailed(error: unknown): void {
    const unread = status.peek() === 'loading' || status.peek() === 'silent';
    if (unread) status.value = error === SILENCE ? 'silent' : 'ready';
    unsaved.value = status.peek() === 'ready';
    clearTimeout(retryTimer);
    // The probe waits outside the queue, where a hung database can't hold up taps.
    retryTimer = setTimeout(() => database.read([format.key]).then(sync, storageFailed), RETRY_MS);
  }

  async function follow(): Promise<void> {
    const found = await slot.read();
    if (found.kind !== 'good') {
      // If the save has vanished under a running game, the screen is its best copy.
      ahead ||= stamp.revision > 0;
      status.value = found.kind === 'newer' || (found.kind === 'lost' && !ahead) ? found.kind : 'ready';
      return;
    }
    const { line, revision } = found.stamp;
    // A save of another line knows nothing of this tab's play, however their revisions compare.
    const unrelated = line !== stamp.line && stamp.revision > 0 && !found.ours;
    const theirs = unrelated || (revision > stamp.revision && !(found.ours && ahead));
    if (unrelated || (theirs && ahead && unsaved.peek())) {
      await slot.keep(state.peek(), 'clashed');
      incident.value = 'overtaken';
    }
    ahead = !theirs && (ahead || revision < stamp.revision);
    stamp = { line, revision: theirs ? revision : Math.max(revision, stamp.revision) };
    if (theirs) timesOvertaken++;
    batch(() => {
      if (theirs) state.value = found.state;
      if (found.mended) incident.value = 'mended';
      status.value = 'ready';
    });
  }

  async function keepOutgoing(): Promise<void> {
    for (; outgoing[0]; outgoing.shift()) await slot.keep(...outgoing[0]);
  }

  /** False where another tab got there first; its save is then on screen. */
  async function commit(next: State): Promise<boolean> {
    await keepOutgoing();
    const written = await slot.write(next, stamp);
    if (written) {
      stamp = written;
      ahead = false;
      tabs.tell(format.key);
    } else {
      await follow();
    }
    return !!written;
  }

  function apply(action: Action): Outcome<State, Reason | 'unavailable', Happening> {
    if (status.peek() !== 'ready') return refuse('unavailable');
    try {
      const outcome = mode.step(state.peek(), action);
      const fault = outcome.ok && format.schema(outcome.state);
      if (!fault) return outcome;
      console.error(`Impossible state: ${[format.key, ...fault].join('.')}`);
    } catch (error) {
      console.error(error);
    }
    incident.value = 'impossible';
    return refuse('unavailable');
  }

  async function act(action: Action, saveLater = false): Promise<Outcome<State, Reason | 'unavailable', Happening>> {
    const outcome = apply(action);
    if (!outcome.ok || outcome.state === state.peek()) return outcome;
    if (mode.abandons?.(action)) outgoing.push([state.peek(), 'abandoned']);
    const { line, revision } = stamp;
    try {
      if (!saveLater && !unsaved.peek() && !(await commit(outcome.state))) {
        // The tap still counts on a later save of this run, but not on a stranger.
        return !revision || stamp.line === line ? act(action) : refuse('unavailable');
      }
    } catch (error) {
      storageFailed(error);
    }
    ahead = saveLater || unsaved.peek();
    batch(() => {
      state.value = outcome.state;
      happened.value = outcome.happened;
    });
    return outcome;
  }

  function sync(): Promise<boolean> {
    return enqueue(async () => {
      try {
        await follow();
        await keepOutgoing();
        if (ahead && status.peek() === 'ready') await commit(state.peek());
        unsaved.value = false;
      } catch (error) {
        storageFailed(error);
      }
      return !outgoing[0] && (!ahead || status.peek() === 'newer');
    });
  }

  sync();
  return {
    database,
    tabs,
    key: format.key,
    state,
    happened,
    status,
    unsaved,
    incident,
    sync,
    act: (action, options) => enqueue(() => act(action, options?.saveLater)),
    timesOvertaken: () => timesOvertaken,
    startOver() {
      ahead ||= status.peek() === 'lost';
      sync();
    },
    dismissIncident() {
      incident.value = undefined;
    },
    hasProgress: () => stamp.revision > 0 || ahead,
  };
}
