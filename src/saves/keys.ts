/** Every mode's save. The export, the import and the rescue all go by this list. */
export const SAVE_KEYS = ['ten-day', 'history', 'replay', 'challenge', 'career'] as const;

export type SaveKey = (typeof SAVE_KEYS)[number];

export function keysOf(key: string): [save: string, spare: string] {
  return [key, `${key}:spare`];
}

export function keysOfVolume(name: string): [volume: string, spare: string] {
  return keysOf(`volume:${name}`);
}
