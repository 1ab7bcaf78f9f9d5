import './ui/tokens.css';
import './ui/base.css';
import { hydrate, render } from 'preact';
import { createEngine } from './engine/engine.ts';
import { readPreferences, writePreference } from './engine/preferences.ts';
import { browserTabs } from './engine/tabs.ts';
import { tenDayMode } from './modes/ten-day.ts';
import { watchInstallOffer } from './pwa/install-offer.ts';
import { createUpdates } from './pwa/updates.ts';
import { openDatabase } from './saves/database.ts';
import { App, untilPageLoaded } from './ui/app.tsx';
import { followLanguage } from './ui/follow-language.ts';
import { guardTaps } from './ui/parts/tap-guard.ts';
import { followAddress, returnToBoard, route } from './ui/router.ts';
import { replayEarlyTaps } from './ui/shell/early-taps.ts';

const engine = createEngine({
  database: openDatabase(),
  tabs: browserTabs(),
  newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] as number,
});
const updates = createUpdates(engine.saveAll);
const preferences = readPreferences(engine.database, ['last-mode']);
const worded = followLanguage(engine);
const tenDay = engine.open(tenDayMode);
const loaded = new Promise((resolve) => tenDay.status.subscribe((status) => status === 'loading' || resolve(status)));

followAddress();
guardTaps();
watchInstallOffer();

// Rendered once the database has answered: a first visit is painted sooner, and a launch is drawn only once.
Promise.all([preferences, loaded, worded]).then(([[lastBoard], status]) => {
  const page = document.documentElement;
  returnToBoard(lastBoard, (board) => writePreference(engine.database, 'last-mode', board));

  // Where the built markup is on show it is kept, with the player's focus and early taps on it.
  const root = document.getElementById('app') as HTMLElement;
  const isOnShow =
    page.className === 'first-visit' && route.value === 'klasik' && status === 'ready' && !tenDay.hasProgress();
  if (!isOnShow) root.textContent = '';
  root.className = '';
  (root.firstChild ? hydrate : render)(<App engine={engine} updates={updates} />, root);
  document.getElementById('no-script')?.remove();
  replayEarlyTaps();

  // Precaching waits until the page is up, so that it doesn't compete with it for a slow link.
  if (import.meta.env.PROD) untilPageLoaded().then(() => requestAnimationFrame(() => setTimeout(updates.register)));
});
