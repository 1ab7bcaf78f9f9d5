/** A damaged save can hold what JSON can't; as much as possible is kept. */
export function writable(value: unknown, parents: unknown[] = []): unknown {
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return value;
  if (parents.includes(value)) return null;
  const inside = [...parents, value];
  if (Array.isArray(value)) return value.map((item) => writable(item, inside));
  const copy: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) copy[key] = writable(item, inside);
  return copy;
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** 64 bits that tell values apart. Not from `crypto.subtle`, which can't be waited for inside a transaction. */
export function digestOf(value: unknown): string {
  const text = JSON.stringify(writable(value));
  const digests = [0x9e3779b1, 0x5f356495].map((multiplier) => {
    let digest = text.length;
    for (let at = 0; at < text.length; at++) {
      digest = Math.imul(digest ^ text.charCodeAt(at), multiplier);
      digest ^= digest >>> 15;
    }
    return (digest >>> 0).toString(36);
  });
  return digests.join('-');
}
