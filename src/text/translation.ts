// Apart from `bundle.ts`, so that the first load carries nothing that only other languages need.
import type { Signal } from '@preact/signals';
import type { Language } from './language.ts';

export type Branch = Readonly<Record<string, unknown>>;

/** Where a bundle's words come from, and where they are kept. */
export interface Source {
  readonly indonesian: Branch;
  /** The same file in every other language, by path: what `import.meta.glob` gives. */
  readonly files: Readonly<Record<string, () => Promise<unknown>>>;
  readonly loaded: Signal<{ readonly [Each in Language]?: Branch }>;
}

/** A translation's type may leave out what is the same in every language, such as an author's name. */
function filledIn(translated: unknown, original: unknown): unknown {
  if (typeof original !== 'object' || Array.isArray(original) || !translated) return translated ?? original;
  const whole = { ...(original as Branch) };
  for (const key in whole) whole[key] = filledIn((translated as Branch)[key], whole[key]);
  return whole;
}

async function loadTranslation({ indonesian, files, loaded }: Source, wanted: Language): Promise<void> {
  if (loaded.peek()[wanted]) return;
  const [, load] = Object.entries(files).find(([path]) => path.includes(`./${wanted}/`)) ?? [];
  if (!load) throw new Error(`A bundle has no file in text/${wanted}/.`);
  const words = filledIn(await load(), indonesian);
  loaded.value = { ...loaded.peek(), [wanted]: words };
}

export async function loadTranslations(sources: readonly Source[], wanted: Language): Promise<void> {
  await Promise.all(sources.map((source) => loadTranslation(source, wanted)));
}
