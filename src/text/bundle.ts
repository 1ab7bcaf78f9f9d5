import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Language, language } from './language.ts';
import type { Branch, Source } from './translation.ts';
import type { Words } from './words.ts';

type Dictionaries<Module> = { readonly [Name in keyof Module]: ReadonlySignal<Words<Module[Name]>> };

/** One for each bundle whose code has arrived, so that no language is fetched for a page never opened. */
const sources: Source[] = [];

/** The last language asked for. It differs from `language` while its words load, or if they failed to. */
let chosen: Language = 'id';

export const lacksChosenWords = (): boolean => chosen !== language.value;

/** Gives each dictionary that a file exports as a signal, which holds its words in the current language. */
export function bundle<Module extends Branch>(indonesian: Module, files: Source['files']): Dictionaries<Module> {
  const loaded: Source['loaded'] = signal({});
  sources.push({ indonesian, files, loaded });

  const dictionaries: Record<string, ReadonlySignal> = {};
  for (const name in indonesian) {
    dictionaries[name] = computed(() => (loaded.value[language.value] || indonesian)[name]);
  }
  return dictionaries as Dictionaries<Module>;
}

/** Changes the language once all its words are here. */
export async function speak(wanted: Language): Promise<void> {
  chosen = wanted;
  let spoken = wanted;
  try {
    if (wanted !== 'id') await (await import('./translation.ts')).loadTranslations(sources, wanted);
  } catch {
    // The game is better played in Indonesian than not at all.
    spoken = 'id';
  }
  // A later choice may have overtaken this one.
  if (chosen === wanted) language.value = spoken;
}

/** Waits for code that loads on demand, and then for its words in the chosen language. */
export async function withWords<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading;
  await speak(chosen);
  return code;
}
