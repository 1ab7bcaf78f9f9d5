// Runs first, inline, while the rest of the page is still downloading.
import { addMissingSlash } from './pwa/folder-address.ts';
import { requestConnection } from './saves/connection.ts';
import { rescueSaves } from './saves/rescue.ts';
import { recordEarlyTaps } from './ui/shell/early-taps.ts';

addMissingSlash();
recordEarlyTaps();

// The saves can be exported whatever else fails to load. The button is in `index.html`, and not yet parsed.
addEventListener('click', async ({ target }) => {
  if ((target as Element).closest('#rescue') && !(await rescueSaves())) {
    document.getElementById('no-saves')?.removeAttribute('hidden');
  }
});

// The markup is day 1. It shows at once only if there is provably no save, and to the dashboard's address.
try {
  const request = requestConnection(() => {
    if (/^(#\/?(klasik)?)?$/.test(location.hash)) document.documentElement.className = 'first-visit';
  });
  request.onsuccess = () => request.result.close();
} catch {
  // The engine meets the same failure, and explains it.
}
