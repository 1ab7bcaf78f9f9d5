/** News of saves, between the open copies of the game. Only a hint: revisions keep saves safe. */
export interface Tabs {
  tell(key: string): void;
  /** Called with no key where any save may have changed. */
  listen(onNews: (key?: string) => void): void;
}

export function browserTabs(): Tabs {
  const channel = window.BroadcastChannel && new BroadcastChannel('toko-buku-senja');
  return {
    tell: (key) => channel?.postMessage(key),
    listen(onNews) {
      channel?.addEventListener('message', (event) => onNews(event.data));
      // A frozen tab misses its messages, and a hidden one may never run again.
      document.addEventListener('visibilitychange', () => onNews());
    },
  };
}
