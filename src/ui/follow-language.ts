import type { Engine } from '../engine/engine.ts';
import { readPreferences } from '../engine/preferences.ts';
import { speak } from '../text/bundle.ts';
import { isLanguage, language } from '../text/language.ts';

/** Takes up the stored language, now and whenever another tab changes it. Resolves once its words are here. */
export function followLanguage({ database, tabs }: Engine): Promise<void> {
  async function catchUp(): Promise<void> {
    const [stored] = await readPreferences(database, ['language']);
    if (isLanguage(stored)) await speak(stored);
  }

  language.subscribe((spoken) => {
    document.documentElement.lang = spoken;
  });
  tabs.listen((key) => {
    if (!key || key === 'language') catchUp();
  });
  return catchUp();
}
