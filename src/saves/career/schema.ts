import { tableOf } from '../../sim/career/table.ts';
import type { Range } from '../../sim/range.ts';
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
