import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Surroundings } from '../../../engine/game.ts';
import { readPreferences, writePreference } from '../../../engine/preferences.ts';

export const PARTS = ['music', 'effects'] as const;
export type Part = (typeof PARTS)[number];

/** Muting keeps the parts, so that "Suara" brings back what was last heard. There is always at least one. */
export interface Choice {
  readonly muted: boolean;
  readonly parts: readonly Part[];
}

export type Keeping = Pick<Surroundings, 'database' | 'tabs'>;

export function hears({ muted, parts }: Choice, part: Part): boolean {
  return !muted && parts.includes(part);
}

/** Changes one part, and never what is heard of the other. */
export function withPart(choice: Choice, part: Part, isOn: boolean): Choice {
  const parts = PARTS.filter((each) => (each === part ? isOn : hears(choice, each)));
  return parts.length ? { muted: false, parts } : { ...choice, muted: true };
}

export function encode({ muted, parts }: Choice): string {
  return [...(muted ? ['muted'] : []), ...parts].join(' ');
}

export function decode(stored: unknown): Choice {
  const words = String(stored).split(' ');
  const parts = PARTS.filter((part) => words.includes(part));
  return { muted: words.includes('muted'), parts: parts.length ? parts : PARTS };
}

/** Undefined until it has been read. */
const chosen: Signal<Choice | undefined> = signal();
const UNREAD: Choice = { muted: true, parts: PARTS };
let isFollowing = false;

/** The player's choice, which every tab shares, and the way to change it. */
export function useChoice({ database, tabs }: Keeping): [Choice, (next: Choice) => Promise<void>] {
  async function catchUp(): Promise<void> {
    const before = chosen.peek();
    const [stored] = await readPreferences(database, ['sound']);
    // A tap may have overtaken the read.
    if (chosen.peek() === before) chosen.value = decode(stored);
  }

  async function choose(next: Choice): Promise<void> {
    chosen.value = next;
    await writePreference(database, 'sound', encode(next));
    tabs.tell('sound');
  }

  useLayoutEffect(() => {
    if (isFollowing) return;
    isFollowing = true;
    tabs.listen((key) => key === 'sound' && catchUp());
    catchUp();
  }, []);
  return [chosen.value ?? UNREAD, choose];
}
