import type { Range } from '../../sim/range.ts';
import { tableOf } from '../../sim/table.ts';
import { type Fields, firstFault, list, oneOf, record, refined, type Schema, where } from '../schema.ts';

export function real({ min, max }: Range): Schema<number> {
  return where((value) => typeof value === 'number' && value >= min && value <= max);
}

export function orNull<T>(schema: Schema<T>): Schema<T | null> {
  return (value) => (value === null ? undefined : schema(value));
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
  return refined(list(oneOf(options)), areDistinct);
}

/** The same kind of value under any of these keys. */
export function sparse<Key extends string, T>(keys: readonly Key[], item: Schema<T>): Schema<{ [K in Key]?: T }> {
  const known = new Set<string>(keys);
  return (value) => {
    if (Object.prototype.toString.call(value) !== '[object Object]') return [];
    const held = value as Record<string, unknown>;
    const names = Object.keys(held);
    return names.every((name) => known.has(name)) ? firstFault(names, (name) => item(held[name])) : [];
  };
}

/** Places, each empty or holding a different one of these things. */
export function places<const T>(things: readonly T[]): Schema<readonly (T | null)[]> {
  return refined(list(orNull(oneOf(things))), (held) => areDistinct(held.filter(Boolean)));
}

/** States never change, so one that has passed needn't be checked again at every tick. */
export function remembered<T extends object>(schema: Schema<T>): Schema<T> {
  const passed = new WeakSet<T>();
  return (value) => {
    const fault = passed.has(value as T) ? undefined : schema(value);
    if (!fault) passed.add(value as T);
    return fault;
  };
}
