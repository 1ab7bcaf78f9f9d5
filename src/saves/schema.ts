import { MAX_SEED } from '../sim/luck.ts';
import type { Range } from '../sim/range.ts';

/** Plain type guards: a schema library would take a twentieth of the first load. */
export type Schema<T> = (value: unknown) => value is T;

/** A schema for each field, so that the compiler notices one that is left out. */
export type Fields<T> = { readonly [Key in keyof T]-?: Schema<T[Key]> };

/** A safe integer in range: never NaN, which IndexedDB would store without complaint. */
export function whole({ min = -Infinity, max = Infinity }: Partial<Range> = {}): Schema<number> {
  return (value): value is number =>
    Number.isSafeInteger(value) && (value as number) >= min && (value as number) <= max;
}

export const count: Schema<number> = whole({ min: 0 });
export const seed: Schema<number> = whole({ min: 0, max: MAX_SEED });
export const flag: Schema<boolean> = oneOf([true, false]);

export function oneOf<const T>(options: readonly T[]): Schema<T> {
  return (value): value is T => options.includes(value as T);
}

export function either<T>(...schemas: Schema<T>[]): Schema<T> {
  return (value): value is T => schemas.some((schema) => schema(value));
}

export function list<T>(item: Schema<T>): Schema<readonly T[]> {
  // Spread, because `every` skips the holes that IndexedDB preserves.
  return (value): value is T[] => Array.isArray(value) && [...value].every(item);
}

/** An object with these fields and no others, for which `holds` is then true. */
export function record<T>(fields: Fields<T>, holds: (value: T) => boolean = () => true): Schema<T> {
  const keys = Object.keys(fields) as (keyof T)[];
  return (value): value is T =>
    typeof value === 'object' &&
    value !== null &&
    Object.keys(value).length === keys.length &&
    keys.every((key) => fields[key]((value as T)[key])) &&
    holds(value as T);
}
