import type { Fault, Schema } from './schema.ts';

export interface Format<State> {
  /** Names the save in the database and in exports. */
  readonly key: string;
  readonly schema: Schema<State>;
  /** The first turns format 1 into 2, and so on. They use no live game code, which changes. */
  readonly migrations: readonly ((older: never) => unknown)[];
}

export interface Save {
  readonly format: number;
  readonly state: unknown;
}

export type Decoded<State> =
  | { readonly kind: 'good'; readonly state: State }
  | { readonly kind: 'newer' }
  | { readonly kind: 'damaged'; readonly fault: Fault };

/** Outside data may be anything at all; this lets its fields be asked for and then checked. */
export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return Object(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) > 0;
}

export function encode<State>(format: Format<State>, state: State): Save {
  return { format: format.migrations.length + 1, state };
}

export function isNewer<State>(format: Format<State>, save: unknown): boolean {
  const version = fieldsOf(save).format;
  return isCount(version) && version > format.migrations.length + 1;
}

export function decode<State>(format: Format<State>, save: unknown): Decoded<State> {
  if (isNewer(format, save)) return { kind: 'newer' };
  const { format: version, state: stored } = fieldsOf(save);
  try {
    if (isCount(version)) {
      const state = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older as never), stored);
      const fault = format.schema(state);
      return fault ? { kind: 'damaged', fault } : { kind: 'good', state: state as State };
    }
  } catch {
    // A migration that trips over its input has found damage.
  }
  return { kind: 'damaged', fault: [] };
}

/** For what is stored. Not from `crypto.randomUUID`, which older phones and plain HTTP lack. */
export function randomName(): string {
  return Math.random().toString(36).slice(2);
}
