import { type Signal, signal } from '@preact/signals';

const ROUTES = ['klasik', 'pengaturan'] as const;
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

/** Leaves a page as Back would, without leaving the game when the page was opened by a link. */
export function goBack(): void {
  if (cameFromInside) history.back();
  else location.replace('#/');
}
