import { effect, type Signal, signal } from '@preact/signals';
import type { Engine } from '../engine/engine.ts';
import { readPreferences } from '../engine/preferences.ts';
import { keepTrying } from '../pwa/link.ts';
import { lacksChosenWords, speak } from '../text/bundle.ts';
import { isLanguage, language } from '../text/language.ts';

/** Raising it builds the screen anew, as a change of language does, for words that came after their page. */
export const rewordings: Signal<number> = signal(0);

/** Takes up the stored language, now and whenever another tab changes it. Resolves once its words are here, or overdue. */
export function followLanguage({ database, tabs }: Engine): Promise<void> {
  async function catchUp(): Promise<void> {
    const [stored] = await readPreferences(database, ['language']);
    if (isLanguage(stored)) await speak(stored);
  }

  language.subscribe((spoken) => {
    document.documentElement.lang = spoken;
  });
  effect(() => (lacksChosenWords.value ? keepTrying(speak) : undefined));
  tabs.listen((key) => {
    if (!key || key === 'language') catchUp();
  });
  return catchUp();
}
