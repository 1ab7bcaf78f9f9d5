import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Language, language } from './language.ts';
import type { Words } from './words.ts';

type Branch = Readonly<Record<string, unknown>>;

/** One file as every other language has it, by path: what `import.meta.glob` gives. */
type Translations = Readonly<Record<string, () => Promise<unknown>>>;

type Dictionaries<Module> = { readonly [Name in keyof Module]: ReadonlySignal<Words<Module[Name]>> };

/** One for each bundle whose code has arrived, so that no language is fetched for a page never opened. */
const loaders: ((wanted: Language) => Promise<void>)[] = [];

/** The last language asked for. It differs from `language` while its words load, or if they failed to. */
let chosen: Language = 'id';

/** A translation's type may leave out what is the same in every language, such as an author's name. */
function filledIn(translated: unknown, original: unknown): unknown {
  if (typeof original !== 'object' || Array.isArray(original) || !translated) return translated ?? original;
  const whole = { ...(original as Branch) };
  for (const key in whole) whole[key] = filledIn((translated as Branch)[key], whole[key]);
  return whole;
}

/** Gives each dictionary that a file exports as a signal, which holds its words in the current language. */
export function bundle<Module extends Branch>(indonesian: Module, translations: Translations): Dictionaries<Module> {
  const loaded = signal<{ readonly [Each in Language]?: Branch }>({ id: indonesian });

  loaders.push(async (wanted) => {
    if (loaded.peek()[wanted]) return;
    const [, load] = Object.entries(translations).find(([path]) => path.includes(`./${wanted}/`)) ?? [];
    if (!load) throw new Error(`No words in ${wanted}`);
    const words = filledIn(await load(), indonesian);
    loaded.value = { ...loaded.peek(), [wanted]: words };
  });

  const dictionaries: Record<string, ReadonlySignal> = {};
  for (const name in indonesian) {
    dictionaries[name] = computed(() => (loaded.value[language.value] ?? indonesian)[name]);
  }
  return dictionaries as Dictionaries<Module>;
}

/** Changes the language once all its words are here. If any fail, the game is better played in Indonesian than not at all. */
export async function speak(wanted: Language): Promise<void> {
  chosen = wanted;
  const spoken = await Promise.all(loaders.map((load) => load(wanted))).then(
    () => wanted,
    () => 'id' as const,
  );
  // A later choice may have overtaken this one.
  if (chosen === wanted) language.value = spoken;
}

/** Waits for code that loads on demand, and then for its words in the chosen language. */
export async function withWords<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading;
  await speak(chosen);
  return code;
}
