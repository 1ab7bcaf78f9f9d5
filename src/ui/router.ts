import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';

const ROUTES = ['klasik', 'tantangan', 'karier', 'riwayat', 'pengaturan'] as const;
export type Route = (typeof ROUTES)[number];
export type Path = readonly string[];

const path = signal<Path>([]);

/** The page that the first word names. */
export const route: ReadonlySignal<Route> = computed(() => ROUTES.find((name) => name === path.value[0]) ?? 'klasik');

/** The words after the first, which are the page's to interpret. */
export const subpath: ReadonlySignal<Path> = computed(() => path.value.slice(1));

/** Without a query that a chat app has added, or the punctuation of the sentence that the link stood in. */
export function wordsOf(hash: string): Path {
  return hash
    .replace(/\?.*/, '')
    .replace(/([^a-z\d]|%[\da-f]{2})+$/i, '')
    .split('/')
    .slice(1)
    .filter(Boolean);
}

function read(): void {
  path.value = wordsOf(location.hash);
}

/** The address of the step before this one, or null if the game was entered here. */
export function cameFrom(): string | null {
  return history.state?.from ?? null;
}

/** Kept with the step itself, so that it is still known after a reload, and when Back or Forward returns there. */
function markNewStep(from: string | null): void {
  if (history.state?.from === undefined) history.replaceState({ ...history.state, from }, '');
}

export function followAddress(): void {
  markNewStep(null);
  read();
  addEventListener('hashchange', ({ oldURL }) => {
    markNewStep(new URL(oldURL).hash);
    read();
  });
}

/** Takes a new step in the history, as a link does. */
export function navigate(address: string): void {
  location.hash = address;
}

/** Goes there in place of the current step. A dialog that held the step closes. */
export function redirect(address: string): void {
  const from = history.state?.layer ? location.hash : cameFrom();
  location.replace(address);
  markNewStep(from);
  read();
}

/** Gives the current step another address, and leaves it otherwise as it is. */
export function rewriteAddress(address: string): void {
  history.replaceState(history.state, '', address);
  read();
}

/** The address of a board, without its `#/`. Set by a move, and never by a mere look at a page. */
export const lastPlayed: Signal<string> = signal('klasik');

/** Opens the board last played, unless the address names a page; then reports each change of that board. */
export function returnToBoard(last: unknown, remember: (board: string) => void): void {
  let known = typeof last === 'string' ? last : 'klasik';
  if (!location.hash && known !== 'klasik') rewriteAddress(`#/${known}`);
  lastPlayed.value = known;
  lastPlayed.subscribe((board) => {
    if (board !== known) remember(board);
    known = board;
  });
}
