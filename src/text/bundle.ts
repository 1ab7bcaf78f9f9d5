import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Language, language } from './language.ts';
import { type Branch, createTranslation, type Translation } from './translation.ts';
import type { Words } from './words.ts';

type Dictionaries<Module> = { readonly [Name in keyof Module]: ReadonlySignal<Words<Module[Name]>> };

/** The same file in every other language, by path: what `import.meta.glob` gives. */
type Files = Readonly<Record<string, () => Promise<unknown>>>;

type Translations = { readonly [Each in Language]?: Translation };

/** One for each bundle whose code has arrived, so that no language is fetched for a page never opened. */
const bundles = signal<readonly Translations[]>([]);

const translationsOf = new WeakMap<ReadonlySignal, Translations>();

/** The last language asked for. It differs from `language` until the first screen's words are here in it. */
const chosen = signal<Language>('id');

/** Some of the game is in Indonesian, because its translation is overdue. */
export const lacksChosenWords: ReadonlySignal<boolean> = computed(() =>
  bundles.value.some((translations) => translations[chosen.value]?.isOverdue.value),
);

/** The language that a dictionary's words are in just now. */
export function languageOf(dictionary: ReadonlySignal): Language {
  return translationsOf.get(dictionary)?.[language.value]?.words.value ? language.value : 'id';
}

/** Gives each dictionary that a file exports as a signal: its words in the current language, or else in Indonesian. */
export function bundle<Module extends Branch>(indonesian: Module, files: Files): Dictionaries<Module> {
  const translations: Record<string, Translation> = {};
  for (const [path, load] of Object.entries(files)) {
    translations[path.replace(/^[./]+|\/.*/g, '')] = createTranslation(indonesian, load);
  }
  bundles.value = [...bundles.peek(), translations];

  const dictionaries: Record<string, ReadonlySignal> = {};
  for (const name in indonesian) {
    const dictionary = computed(() => (translations[language.value]?.words.value ?? indonesian)[name]);
    translationsOf.set(dictionary, translations);
    dictionaries[name] = dictionary;
  }
  return dictionaries as Dictionaries<Module>;
}

/** The choice whose wait is over, so that the screen changes language once, and not a bundle at a time. */
const awaited = signal<Language>('id');

// The first bundle frames every page, so the language of the document and of its numbers is that one's.
effect(() => {
  language.value = bundles.value[0]?.[awaited.value]?.words.value ? awaited.value : 'id';
});

/** Changes the language once its words are here, or overdue. Those that come late take their places as they come. */
export async function speak(wanted: Language = chosen.peek()): Promise<void> {
  chosen.value = wanted;
  await Promise.all(bundles.peek().map((translations) => translations[wanted]?.fetch()));
  // A later choice may have overtaken this one.
  if (chosen.peek() === wanted) awaited.value = wanted;
}

/** Waits for code that loads on demand, and then briefly for its words in the chosen language. */
export async function withWords<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading;
  await speak();
  return code;
}
