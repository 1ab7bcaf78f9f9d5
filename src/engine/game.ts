import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { type Database, Overdue, SILENCE } from '../saves/database.ts';
import { type Cause, EARLIER, type EarlierSave, earlierSave, keep } from '../saves/earlier.ts';
import { encode, type Format } from '../saves/format.ts';
import { isSame } from '../saves/json.ts';
import { openSlot, type Stamp } from '../saves/slot.ts';
import { type Outcome, refuse } from '../sim/outcome.ts';
import type { Tabs } from './tabs.ts';

/** All that the engine knows of a mode. */
export interface Mode<State, Action, Reason, Happening = never> {
  readonly format: Format<State>;
  start(seed: number): State;
  step(state: State, action: Action): Outcome<State, Reason, Happening>;
  /** Whether an action gives up what was played, which then goes to the earlier saves. */
  abandons?(state: State, action: Action): boolean;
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
  /** Saves that have left the screen, and that storage has yet to take among the earlier ones. */
  readonly unkept: ReadonlySignal<readonly EarlierSave[]>;
  readonly incident: ReadonlySignal<Incident | undefined>;
  /** Applies the rules, commits the result, and only then shows it. A tick of a clock may `saveLater`. */
  act(action: Action, options?: { saveLater: boolean }): Promise<Outcome<State, Reason | 'unavailable', Happening>>;
  /** Catches up with the database and saves whatever it lacks. True once nothing is unsaved. */
  sync(): Promise<boolean>;
  /** The player's answer to a lost save. */
  startOver(): void;
  dismissIncident(): void;
  hasProgress(): boolean;
  /** False until storage has answered: till then, it may hold a save that this game has never seen. */
  hasRead(): boolean;
  /** How often the state has come from the database rather than from this tab's play. */
  timesOvertaken(): number;
}

const RETRY_MS = 1500;

/** Calls `onLanded` once a write is stored, even if that is after the wait for it has been given up. */
async function landing<T>(write: Promise<T>, onLanded: (result: T) => void): Promise<T> {
  try {
    onLanded(await write);
  } catch (error) {
    if (error instanceof Overdue) error.outcome.then(onLanded, () => {});
  }
  return write;
}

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
  const unkept = signal<readonly EarlierSave[]>([]);
  const incident = signal<Incident | undefined>(undefined);

  let stamp: Stamp = { revision: 0 };
  let timesOvertaken = 0;
  /** Whether the screen is ahead of the database. */
  let ahead = false;
  let hasRead = false;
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

  function outgoing(cause: Cause): EarlierSave {
    return earlierSave(format.key, encode(format, state.peek()), cause);
  }

  function keepLater(entry: EarlierSave | undefined): void {
    if (entry && !unkept.peek().some(({ id }) => id === entry.id)) unkept.value = [...unkept.peek(), entry];
  }

  function markKept(entries: readonly EarlierSave[]): void {
    if (!entries.length) return;
    unkept.value = unkept.peek().filter((entry) => !entries.some(({ id }) => id === entry.id));
    tabs.tell(EARLIER);
  }

  async function follow(): Promise<void> {
    const found = await slot.read();
    hasRead = true;
    // A full disk stays unmended at every retry, which is no news.
    const isKnown = unkept.peek().some(({ id }) => id === found.unkept?.id);
    keepLater(found.unkept);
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
    if ((unrelated || (theirs && ahead && unsaved.peek())) && !isSame(found.state, state.peek())) {
      keepLater(outgoing('clashed'));
      incident.value = 'overtaken';
    }
    ahead = !theirs && (ahead || revision < stamp.revision);
    stamp = { line, revision: theirs ? revision : Math.max(revision, stamp.revision) };
    if (theirs) timesOvertaken++;
    batch(() => {
      if (theirs) state.value = found.state;
      if (found.mended && !isKnown) incident.value = 'mended';
      status.value = 'ready';
    });
  }

  async function keepUnkept(): Promise<void> {
    const entries = unkept.peek();
    if (!entries.length) return;
    const write = database.change([], (_, put) => {
      for (const entry of entries) keep(put, entry);
    });
    await landing(write, () => markKept(entries));
  }

  /** False where another tab got there first; its save is then on screen. */
  async function commit(next: State, abandoned?: EarlierSave): Promise<boolean> {
    const known = stamp;
    const entries = unkept.peek().concat(abandoned ?? []);
    const written = await landing(slot.write(next, known, entries), (landed) => {
      if (!landed) return;
      // Where it lands late, play may have gone on meanwhile.
      if (stamp === known) [stamp, ahead] = [landed, state.peek() !== next];
      markKept(entries);
      tabs.tell(format.key);
    });
    if (!written) {
      await follow();
      await keepUnkept().catch(storageFailed);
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
    const abandoned = mode.abandons?.(state.peek(), action) ? outgoing('abandoned') : undefined;
    const { line, revision } = stamp;
    try {
      if (!saveLater && !unsaved.peek() && !(await commit(outcome.state, abandoned))) {
        // The tap still counts on a later save of this run, but not on a stranger.
        return !revision || stamp.line === line ? act(action) : refuse('unavailable');
      }
    } catch (error) {
      storageFailed(error);
    }
    ahead = saveLater || unsaved.peek();
    batch(() => {
      if (ahead) keepLater(abandoned);
      state.value = outcome.state;
      happened.value = outcome.happened;
    });
    return outcome;
  }

  function sync(): Promise<boolean> {
    return enqueue(async () => {
      try {
        await follow();
        if (ahead && status.peek() === 'ready') await commit(state.peek());
        await keepUnkept();
        unsaved.value = false;
      } catch (error) {
        storageFailed(error);
      }
      return !unkept.peek().length && (!ahead || status.peek() === 'newer');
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
    unkept,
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
    hasRead: () => hasRead,
    hasProgress: () => stamp.revision > 0 || ahead,
  };
}
