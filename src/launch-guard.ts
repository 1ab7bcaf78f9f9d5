// Inline in the page that the service worker serves, whose game script is a file that the cache may have lost.
import { recover } from './pwa/recover.ts';

// The last thing that the game's script does is to publish its exports under this name.
addEventListener('load', () => 'senja' in window || recover());
