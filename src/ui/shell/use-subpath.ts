import { useEffect, useState } from 'preact/hooks';

/** The parts of the address after the page's own name, without any query that a chat app has added. */
export function useSubpath(): string[] {
  const [, redraw] = useState('');
  useEffect(() => {
    const onChange = (): void => redraw(location.hash);
    onChange();
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, []);
  return location.hash.replace(/\?.*/, '').split('/').slice(2).filter(Boolean);
}
