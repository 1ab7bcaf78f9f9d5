import { type Signal, signal } from '@preact/signals';

const MODES = ['klasik', 'tantangan', 'karier'] as const;
const ROUTES = [...MODES, 'riwayat', 'pengaturan'] as const;
export type Route = (typeof ROUTES)[number];

export const route: Signal<Route> = signal('klasik');

let cameFromInside = false;

function read(): void {
  route.value = ROUTES.find((name) => name === location.hash.split(/[/?]/)[1]) ?? 'klasik';
}

export function followAddress(): void {
  read();
  addEventListener('hashchange', () => {
    cameFromInside = true;
    read();
  });
}

/** Opens the mode last played, unless the address names a page; then reports each change of mode. */
export function returnToMode(last: unknown, remember: (mode: Route) => void): void {
  let known = MODES.find((mode) => mode === last) ?? 'klasik';
  if (!location.hash && known !== 'klasik') {
    history.replaceState(null, '', `#/${known}`);
    read();
  }
  route.subscribe((current) => {
    const mode = MODES.find((name) => name === current) ?? known;
    if (mode !== known) remember(mode);
    known = mode;
  });
}

/** Leaves a page as Back would, without leaving the game when the page was opened by a link. */
export function goBack(): void {
  if (cameFromInside) history.back();
  else location.replace('#/');
}
