import { type Language, language } from '../language.ts';
import { grouped } from '../numbers.ts';

/** The shape of a dictionary, with any wording. A word left out, or one too many, is a type error. */
export type Words<T> = T extends string
  ? string
  : T extends (...facts: infer Facts) => string
    ? (...facts: Facts) => string
    : { readonly [Key in keyof T]: Words<T[Key]> };

type Branch = Record<string, unknown>;

function swap(shown: Branch, spare: Branch): void {
  for (const key of Object.keys(shown)) {
    if (typeof shown[key] === 'object') swap(shown[key] as Branch, spare[key] as Branch);
    else [shown[key], spare[key]] = [spare[key], shown[key]];
  }
}

/**
 * Makes a dictionary follow the language. Its words are exchanged in place, so that screens read
 * plain objects, and the first load carries nothing of a language that most players never choose.
 */
export function translate<Dictionary extends object>(
  dictionary: Dictionary,
  english: NoInfer<Words<Dictionary>>,
): void {
  let held: Language = 'id';
  language.subscribe((wanted) => {
    if (wanted !== held) swap(dictionary as Branch, english as Branch);
    held = wanted;
  });
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}
