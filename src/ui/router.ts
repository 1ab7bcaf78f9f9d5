import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';

const MODES = ['klasik', 'tantangan', 'karier'] as const;
const ROUTES = [...MODES, 'riwayat', 'pengaturan'] as const;
export type Route = (typeof ROUTES)[number];
export type Path = readonly string[];

/** The words of the address, without any query that a chat app has added. */
const path = signal<Path>([]);

/** The page that the first word names. */
export const route: ReadonlySignal<Route> = computed(() => ROUTES.find((name) => name === path.value[0]) ?? 'klasik');

/** The words after the first, which are the page's to interpret. */
export const subpath: ReadonlySignal<Path> = computed(() => path.value.slice(1));

function read(): void {
  path.value = location.hash.replace(/\?.*/, '').split('/').slice(1).filter(Boolean);
}

export function followAddress(): void {
  // For `goBack`. Kept with the step itself, so that it is still known when Back or Forward returns there.
  history.replaceState({ ...history.state, isEntrance: true }, '');
  read();
  addEventListener('hashchange', read);
}

/** Takes a new step in the history, as a link does. */
export function navigate(address: string): void {
  location.hash = address;
}

/** Goes there in place of the current step. A dialog that held the step closes. */
export function redirect(address: string): void {
  location.replace(address);
  read();
}

/** Gives the current step another address, and leaves it otherwise as it is. */
export function rewriteAddress(address: string): void {
  history.replaceState(history.state, '', address);
  read();
}

/** Set by a move, and never by a mere look at a page. */
export const lastPlayed: Signal<Route> = signal('klasik');

/** Opens the mode last played, unless the address names a page; then reports each change of that mode. */
export function returnToMode(last: unknown, remember: (mode: Route) => void): void {
  let known: Route = MODES.find((mode) => mode === last) ?? 'klasik';
  if (!location.hash && known !== 'klasik') rewriteAddress(`#/${known}`);
  lastPlayed.value = known;
  lastPlayed.subscribe((mode) => {
    if (mode !== known) remember(mode);
    known = mode;
  });
}
