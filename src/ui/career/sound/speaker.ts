import { type ReadonlySignal, signal } from '@preact/signals';
import type { Tabs } from '../../../engine/tabs.ts';

const isOurs = signal(false);
let isListening = false;

/** Of two windows in sight, only the one that was tapped last is heard. */
export const hasSpeaker: ReadonlySignal<boolean> = isOurs;

export function takeSpeaker(tabs: Tabs): void {
  if (isOurs.peek()) return;
  isOurs.value = true;
  tabs.tell('speaker');
  if (isListening) return;
  isListening = true;
  tabs.listen((key) => {
    if (key === 'speaker') isOurs.value = false;
  });
}
