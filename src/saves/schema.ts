import { MAX_SEED } from '../sim/luck.ts';
import type { Range } from '../sim/range.ts';

/** The path to the first field that is wrong. It is empty where the value as a whole is. */
export type Fault = readonly (string | number)[];

/** Plain functions: a schema library would take a twelfth of the first load. */
export interface Schema<T> {
  (value: unknown): Fault | undefined;
  /** Never set. It lets the compiler match a schema to its type. */
  readonly checks?: T;
}

/** A schema for each field, so that the compiler notices one that is left out. */
export type Fields<T> = { readonly [Key in keyof T]-?: Schema<T[Key]> };

export function where<T>(isRight: (value: unknown) => boolean): Schema<T> {
  return (value) => (isRight(value) ? undefined : []);
}

/** The first fault among a value's parts, with the part's name before it. */
export function firstFault<Key extends string | number>(
  keys: Iterable<Key>,
  faultIn: (key: Key) => Fault | undefined,
): Fault | undefined {
  for (const key of keys) {
    const fault = faultIn(key);
    if (fault) return [key, ...fault];
  }
  return undefined;
}

/** What passes a schema, and of which more is then true. */
export function refined<T>(schema: Schema<T>, holds: (value: T) => boolean): Schema<T> {
  return (value) => schema(value) ?? (holds(value as T) ? undefined : []);
}

/** A safe integer in range: never NaN, which IndexedDB would store without complaint. */
export function whole({ min = -Infinity, max = Infinity }: Partial<Range> = {}): Schema<number> {
  return where((value) => Number.isSafeInteger(value) && (value as number) >= min && (value as number) <= max);
}

export const count: Schema<number> = whole({ min: 0 });
export const seed: Schema<number> = whole({ min: 0, max: MAX_SEED });
export const flag: Schema<boolean> = oneOf([true, false]);

export function oneOf<const T>(options: readonly T[]): Schema<T> {
  return where((value) => options.includes(value as T));
}

export function either<T>(...schemas: Schema<T>[]): Schema<T> {
  return where((value) => schemas.some((schema) => !schema(value)));
}

export function list<T>(item: Schema<T>): Schema<readonly T[]> {
  // `keys` also gives the holes that IndexedDB preserves.
  return (value) => (Array.isArray(value) ? firstFault(value.keys(), (index) => item(value[index])) : []);
}

/** An object with these fields and no others, for which `holds` is then true. */
export function record<T>(fields: Fields<T>, holds: (value: T) => boolean = () => true): Schema<T> {
  const keys = Object.keys(fields) as (keyof T & string)[];
  return refined<T>(
    (value) => (typeof value === 'object' && value ? firstFault(keys, (key) => fields[key]((value as T)[key])) : []),
    (value) => Object.keys(value as object).length === keys.length && holds(value),
  );
}
