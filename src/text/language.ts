import { type Signal, signal } from '@preact/signals';

export type Language = 'id' | 'en';

/** Indonesian until the player says otherwise, whatever the browser prefers. */
export const language: Signal<Language> = signal('id');
