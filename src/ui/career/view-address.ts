import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

export function addressOf(...path: string[]): string {
  return ['#/karier', ...(path[0] === 'toko' ? [] : path)].join('/');
}

export function goTo(...path: string[]): void {
  location.hash = addressOf(...path);
}

/** Waits until a dialog that has just closed has given up its step in the history, which would undo a `goTo`. */
export async function dialogGone(): Promise<void> {
  if (history.state?.layer) await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
}

/** What follows `#/karier/`. Each view and place has an address, so that Back leaves one at a time. */
export function usePath(): string[] {
  const hash = useSignal(location.hash);
  useLayoutEffect(() => {
    function follow(): void {
      hash.value = location.hash;
    }
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return hash.value.split('/').slice(2);
}
