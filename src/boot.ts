// Runs first, inline, while the rest of the page is still downloading.
import { requestConnection } from './saves/connection.ts';
import { recordEarlyTaps } from './ui/shell/early-taps.ts';

recordEarlyTaps();

// The markup is day 1. It shows at once only if there is provably no save, and to the dashboard's address.
try {
  const request = requestConnection(() => {
    if (/^(#\/?(klasik)?)?$/.test(location.hash)) document.documentElement.className = 'first-visit';
  });
  request.onsuccess = () => request.result.close();
} catch {
  // The engine meets the same failure, and explains it.
}
