import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

export function addressOf(...path: string[]): string {
  return ['#/karier', ...(path[0] === 'toko' ? [] : path)].join('/');
}

export function goTo(...path: string[]): void {
  location.hash = addressOf(...path);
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
