import { writable } from './json.ts';

export const APP = 'toko-buku-senja';
export const EXPORT_FORMAT = 1;

/** Saves by their keys. */
export type Saves = Readonly<Record<string, unknown>>;

/** What an export carries only when storage is in trouble. */
export interface Extras {
  /** The keys of the modes that could not be read whole. */
  readonly lacks?: readonly string[] | undefined;
  /** Saves that had left play, and that storage would not take. */
  readonly earlier?: readonly Saves[] | undefined;
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/**
 * Strings keep only letters, digits and plain punctuation unescaped. Any space, brace or curly
 * quote that turns up inside one later was put there by a chat app, and can be taken out again.
 */
export function writeExport(saves: Saves, exportedAt: Date, extras?: Extras): string {
  const json = JSON.stringify({ app: APP, format: EXPORT_FORMAT, exportedAt, saves: writable(saves), ...extras });
  return json.replace(/"(?:[^"\\]|\\.)*"/g, (string) => string.replace(/[^!-z]/g, escaped));
}
