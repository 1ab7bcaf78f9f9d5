import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** The parts of the address after the page's own name, without any query that a chat app has added. */
export function useSubpath(): string[] {
  const changes = useSignal(0);
  useEffect(() => {
    const onChange = (): number => changes.value++;
    onChange();
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, []);
  // Read only to subscribe. The address itself is the truth, since `replaceState` changes it with no event.
  void changes.value;
  return location.hash.replace(/\?.*/, '').split('/').slice(2).filter(Boolean);
}
