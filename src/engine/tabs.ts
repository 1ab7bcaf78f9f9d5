/** News of saves, between the open copies of the game. Only a hint: revisions keep saves safe. */
export interface Tabs {
  tell(key: string): void;
  /** Called with no key where any save may have changed. Gives a function that stops it. */
  listen(onNews: (key?: string) => void): () => void;
}

export function browserTabs(): Tabs {
  const channel = window.BroadcastChannel && new BroadcastChannel('toko-buku-senja');
  return {
    tell: (key) => channel?.postMessage(key),
    listen(onNews) {
      const onMessage = (event: MessageEvent): void => onNews(event.data);
      const onReturn = (): void => onNews();
      channel?.addEventListener('message', onMessage);
      // A frozen tab misses its messages, and a hidden one may never run again.
      document.addEventListener('visibilitychange', onReturn);
      return () => {
        channel?.removeEventListener('message', onMessage);
        document.removeEventListener('visibilitychange', onReturn);
      };
    },
  };
}
