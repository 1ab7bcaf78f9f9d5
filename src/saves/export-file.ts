export const APP = 'toko-buku-senja';
export const EXPORT_FORMAT = 1;

/** Saves by their keys. */
export type Saves = Readonly<Record<string, unknown>>;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A damaged save can hold what JSON can't; as much as possible is kept. */
function writable(value: unknown, parents: unknown[] = []): unknown {
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return value;
  if (parents.includes(value)) return null;
  const inside = [...parents, value];
  if (Array.isArray(value)) return value.map((item) => writable(item, inside));
  const copy: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) copy[key] = writable(item, inside);
  return copy;
}

/**
 * Strings keep only letters, digits and plain punctuation unescaped. Any space, brace or curly
 * quote that turns up inside one later was put there by a chat app, and can be taken out again.
 */
export function writeExport(saves: Saves, exportedAt: Date): string {
  const json = JSON.stringify({ app: APP, format: EXPORT_FORMAT, exportedAt, saves: writable(saves) });
  return json.replace(/"(?:[^"\\]|\\.)*"/g, (string) => string.replace(/[^!-z]/g, escaped));
}
