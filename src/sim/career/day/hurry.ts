// "Percepat".

import type { AskId } from '../content/asks.ts';
import type { ShelfId } from '../content/goods.ts';
import { DAY_MINUTES } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import type { Happening } from '../core/happening.ts';
import { needsOrdering } from '../shop/restock.ts';
import { isQueueUnattended } from '../shop/tills.ts';
import { passMinutes } from './minute.ts';

/** Why the owner is needed. */
export type Stop =
  | { readonly why: 'reader'; readonly ask: AskId }
  | { readonly why: 'emptyShelf'; readonly shelf: ShelfId }
  | { readonly why: 'queue' | 'closingTime' };

/** Those who were waiting for advice take the hint, and go. */
export function holdDoor({ today }: Draft): void {
  today.doorHeld = true;
  today.askers = [];
}

/** Gives a question to put after each minute: what has come up that wasn't so a minute ago? What is put off stays so. */
function lookout(career: Career): () => Stop | undefined {
  const { today } = career;
  const emptyShelves = (): ShelfId[] =>
    career.shelves.filter((shelf) => needsOrdering(career, shelf)).map(({ id }) => id);
  let before = { askers: today.askers, empty: emptyShelves(), hasQueue: isQueueUnattended(career) };
  return () => {
    const now = { askers: today.askers, empty: emptyShelves(), hasQueue: isQueueUnattended(career) };
    // Whoever was put off gets one more chance, before the door is held.
    const ask = now.askers.find((one) => !before.askers.includes(one) || today.minute === DAY_MINUTES);
    const shelf = now.empty.find((id) => !before.empty.includes(id));
    const isNewQueue = now.hasQueue && !before.hasQueue;
    before = now;
    if (ask) return { why: 'reader', ask };
    return shelf ? { why: 'emptyShelf', shelf } : isNewQueue ? { why: 'queue' } : undefined;
  };
}

/** Plays the clock's own minutes, so many at most, up to the next moment that needs the owner. */
export function hurry(career: Draft, minutes: number): void {
  const { today } = career;
  const look = lookout(career);
  let stop: Stop | undefined;
  function mustStop(): boolean {
    if (!stop && today.minute >= DAY_MINUTES) holdDoor(career);
    if (today.doorHeld && !today.customers.length) stop ??= { why: 'closingTime' };
    return !!stop;
  }
  if (!mustStop()) {
    passMinutes(career, minutes, () => {
      stop = look();
      return mustStop();
    });
  }
  if (stop) career.happened.push({ kind: 'stopped', stop });
}

export function stopIn(happened: readonly Happening[]): Stop | undefined {
  return happened.flatMap((one) => (one.kind === 'stopped' ? [one.stop] : []))[0];
}
