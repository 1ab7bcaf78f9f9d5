/** A link that has only stalled comes back with no event. */
const RETRY_MS = 10_000;

/** Makes the attempt whenever the link may be back, until the returned function is called. A hidden page rests. */
export function keepTrying(attempt: () => unknown): () => void {
  const tryInSight = (): unknown => document.hidden || attempt();
  const timer = setInterval(tryInSight, RETRY_MS);
  addEventListener('online', tryInSight);
  document.addEventListener('visibilitychange', tryInSight);
  return () => {
    clearInterval(timer);
    removeEventListener('online', tryInSight);
    document.removeEventListener('visibilitychange', tryInSight);
  };
}

/** By a small picture, since the page's policy allows no `fetch`. The query gets past the browser's cache. */
function isReachable(): Promise<boolean> {
  return new Promise((resolve) => {
    const picture = new Image();
    picture.onload = () => resolve(true);
    picture.onerror = () => resolve(false);
    picture.src = `icon.svg?${Math.random()}`;
  });
}

/** Tells when the game's files can be had again. If they could all along, the link wasn't the trouble, and nothing is told. */
export function onReconnection(listener: () => void): () => void {
  let wasCut = false;
  let isWatching = true;
  async function probe(): Promise<void> {
    const isBack = await isReachable();
    if (isBack && wasCut && isWatching) listener();
    wasCut = !isBack;
  }
  probe();
  const stop = keepTrying(probe);
  return () => {
    isWatching = false;
    stop();
  };
}
