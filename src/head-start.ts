// Inline in the page that the service worker serves. A launch into Karier asks for all its files at once, while the
// game's script is still starting; left to their imports, they would come in four rounds.
import { requestConnection, STORE } from './saves/connection.ts';

function fetchKarier(): void {
  document.head.append((document.getElementById('karier') as HTMLTemplateElement).content);
}

function fetchKarierIfLastPlayed(): void {
  const request = requestConnection();
  request.onsuccess = () => {
    const lastMode = request.result.transaction(STORE).objectStore(STORE).get('last-mode');
    lastMode.onsuccess = () => lastMode.result === 'karier' && fetchKarier();
    request.result.close();
  };
}

try {
  if (location.hash.startsWith('#/karier')) fetchKarier();
  else if (!location.hash) fetchKarierIfLastPlayed();
} catch {
  // The engine meets the same failure, and explains it.
}
