import { shellText } from './bundles/front.ts';

export function nameOfSave(key: string): string {
  const names: Readonly<Record<string, string>> = shellText.value.saves;
  return names[key] ?? '';
}

export function namesOfSaves(keys: readonly string[]): string[] {
  return keys.map(nameOfSave);
}
