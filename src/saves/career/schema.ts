import type { Range } from '../../sim/range.ts';
import { tableOf } from '../../sim/table.ts';
import { either, type Fields, list, oneOf, record, type Schema } from '../schema.ts';

export function real({ min, max }: Range): Schema<number> {
  return (value): value is number => typeof value === 'number' && value >= min && value <= max;
}

export function orNull<T>(schema: Schema<T>): Schema<T | null> {
  return either<T | null>(oneOf([null]), schema);
}

/** The same kind of value under each of these keys. */
export function table<Key extends string, T>(keys: readonly Key[], value: Schema<T>): Schema<Record<Key, T>> {
  return record(tableOf(keys, () => value) as Fields<Record<Key, T>>);
}

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** Some of these options, each at most once. */
export function someOf<const T>(options: readonly T[]): Schema<readonly T[]> {
  const isList = list(oneOf(options));
  return (value): value is T[] => isList(value) && areDistinct(value);
}

/** The same kind of value under any of these keys. */
export function sparse<Key extends string, T>(keys: readonly Key[], item: Schema<T>): Schema<{ [K in Key]?: T }> {
  return (value): value is { [K in Key]?: T } =>
    Object.prototype.toString.call(value) === '[object Object]' &&
    Object.entries(value as object).every(([key, held]) => keys.includes(key as Key) && item(held));
}

/** So many places, each empty or holding a different one of these things. */
export function places<const T>(things: readonly T[], length: number): Schema<readonly (T | null)[]> {
  const isList = list(orNull(oneOf(things)));
  return (value): value is (T | null)[] =>
    isList(value) && value.length === length && areDistinct(value.filter(Boolean));
}

/** States never change, so one that has passed needn't be checked again at every tick. */
export function remembered<T extends object>(schema: Schema<T>): Schema<T> {
  const passed = new WeakSet<T>();
  return (value): value is T => passed.has(value as T) || (schema(value) && !!passed.add(value));
}
