import { type ReadonlySignal, signal } from '@preact/signals';
import { importAfresh } from './import-afresh.ts';

export type Branch = Readonly<Record<string, unknown>>;

/** One bundle's words in one language other than Indonesian. */
export interface Translation {
  /** Undefined until they have come. */
  readonly words: ReadonlySignal<Branch | undefined>;
  /** They have failed to come, or are taking too long. */
  readonly isOverdue: ReadonlySignal<boolean>;
  /** Asks for them, unless they are here or on their way. Ends when they have come or are overdue. */
  fetch(): Promise<void>;
}

/** A screen waits this long for its translation, and only once. */
const PATIENCE_MS = 2000;

/** A translation's type may leave out what is the same in every language, such as an author's name. */
function filledIn(translated: unknown, original: unknown): unknown {
  if (typeof original !== 'object' || Array.isArray(original) || !translated) return translated ?? original;
  const whole = { ...(original as Branch) };
  for (const key in whole) whole[key] = filledIn((translated as Branch)[key], whole[key]);
  return whole;
}

export function createTranslation(indonesian: Branch, load: () => Promise<unknown>): Translation {
  const words = signal<Branch>();
  const isOverdue = signal(false);
  let request: Promise<void> | undefined;

  async function download(): Promise<void> {
    const file = (await importAfresh(load).catch(() => ({}))) as Branch;
    // A file that has been emptied imports without an error, and exports nothing.
    if (Object.keys(indonesian).every((name) => file[name])) words.value = filledIn(file, indonesian) as Branch;
    else request = undefined;
  }

  function judge(): void {
    isOverdue.value = !words.peek();
  }

  return {
    words,
    isOverdue,
    async fetch() {
      request ??= download().then(judge);
      if (isOverdue.peek() || words.peek()) return;
      await Promise.race([request, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
      judge();
    },
  };
}
