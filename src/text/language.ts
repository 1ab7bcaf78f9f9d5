import { type Signal, signal } from '@preact/signals';

/** Each has a folder of the same name beside this file. */
export const LANGUAGES = {
  id: { name: 'Bahasa Indonesia', thousands: '.', point: ',' },
  en: { name: 'English', thousands: ',', point: '.' },
} as const;

export type Language = keyof typeof LANGUAGES;

/**
 * The language on the screen: Indonesian until the player says otherwise, whatever the browser prefers.
 * Change it with `speak`, which waits for the words. A bundle that lacks them stays Indonesian.
 */
export const language: Signal<Language> = signal('id');

export function isLanguage(value: unknown): value is Language {
  return Object.keys(LANGUAGES).includes(value as string);
}
