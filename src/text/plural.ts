import { grouped } from './numbers.ts';

/** For languages that, unlike Indonesian, tell one from many. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}
