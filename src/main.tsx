// First, so that the words lie within gzip's 32 kB reach of the same words in the page's markup.
import './text/shell.ts';
import './text/shop.ts';
import './text/ten-day.ts';
import './ui/tokens.css';
import './ui/base.css';
import { effect } from '@preact/signals';
import { hydrate, render } from 'preact';
import { createEngine } from './engine/engine.ts';
import { readPreferences, writePreference } from './engine/preferences.ts';
import { browserTabs } from './engine/tabs.ts';
import { tenDayMode } from './engine/ten-day.ts';
import { watchInstallOffer } from './pwa/install-offer.ts';
import { createUpdates } from './pwa/updates.ts';
import { openDatabase } from './saves/database.ts';
import { language } from './text/language.ts';
import { App } from './ui/shell/app.tsx';
import { replayEarlyTaps } from './ui/shell/early-taps.ts';
import { followAddress, returnToMode, route } from './ui/shell/route.ts';

const engine = createEngine({
  database: openDatabase(),
  tabs: browserTabs(),
  newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] as number,
});
const updates = createUpdates(engine.saveAll);
const root = document.getElementById('app') as HTMLElement;

// Asked first, so that the ten-day game doesn't show on the way to another mode or language.
readPreferences(engine.database).then(async ([lastMode, chosen]) => {
  returnToMode(lastMode, (mode) => writePreference(engine.database, 'last-mode', mode));
  if (chosen !== 'en') return;
  root.hidden = true;
  try {
    await import('./text/english/front-door.ts');
    language.value = document.documentElement.lang = chosen;
  } finally {
    root.hidden = false;
  }
});
const tenDay = engine.open(tenDayMode);

followAddress();
watchInstallOffer();

if (route.value !== 'klasik') root.textContent = '';
(root.firstChild ? hydrate : render)(<App engine={engine} updates={updates} />, root);
document.getElementById('no-script')?.remove();
replayEarlyTaps();

// Precaching waits until the game is up, so that it doesn't compete with it for a slow link.
effect(function (this: { dispose(): void }) {
  if (tenDay.status.value === 'loading') return;
  this.dispose();
  if (import.meta.env.PROD) requestAnimationFrame(() => setTimeout(updates.register));
});
