import type { AskId } from '../content/asks.ts';
import { HOME } from '../content/home-settings.ts';
import { about, type Thing } from '../content/things.ts';
import { unlessRoom } from '../core/access.ts';
import type { Note } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { amend } from '../core/draft.ts';
import { amendChest } from '../core/home.ts';
import { adding, thingsIn } from '../core/inventory.ts';
import type { Rules } from '../core/rule.ts';

/** Each puts one in, or takes one out. */
export type ChestAction =
  | { readonly type: 'stow'; readonly thing: Thing; readonly stowed: boolean }
  | { readonly type: 'stowNote'; readonly ask: AskId; readonly day: number; readonly stowed: boolean };

type Named = Pick<Note, 'ask' | 'day'>;

export function noteAmong(notes: readonly Note[], { ask, day }: Named): Note | undefined {
  return notes.find((note) => note.ask === ask && note.day === day);
}

/** Food wouldn't keep, and raw stuff is no rarity, but for a diamond. */
export function isStowable(thing: Thing): boolean {
  const { price, energy } = about(thing);
  return thing === 'diamond' || (!!price && !energy);
}

export function moodFromChest({ home }: Career): number {
  const { finds, notes, things } = home.chest;
  const count = home.rooms.includes('cellar') ? finds.length + notes.length + thingsIn(things).length : 0;
  return Math.min(HOME.chest.mostMood, Math.floor(count / HOME.chest.thingsPerMood));
}

export const chestRules: Rules<ChestAction> = {
  stow: {
    whyNot: (career, { thing, stowed }) =>
      isStowable(thing) && (stowed ? career.home.store : career.home.chest.things)[thing]
        ? unlessRoom(career, 'cellar')
        : 'noSuchThing',
    apply(career, { thing, stowed }) {
      amend(career, 'home', { store: adding(career.home.store, thing, stowed ? -1 : 1) });
      amendChest(career, { things: adding(career.home.chest.things, thing, stowed ? 1 : -1) });
    },
  },
  stowNote: {
    whyNot(career, action) {
      const { notes } = career.home.chest;
      if (noteAmong(notes, action)) return action.stowed ? 'alreadyOwned' : undefined;
      if (!action.stowed || !noteAmong(career.books.notes, action)) return 'noSuchThing';
      return unlessRoom(career, 'cellar') ?? (notes.length < HOME.chest.notes ? undefined : 'noRoom');
    },
    apply(career, action) {
      const { notes } = career.home.chest;
      const held = noteAmong(notes, action);
      amendChest(career, {
        notes: held ? notes.filter((note) => note !== held) : [...notes, noteAmong(career.books.notes, action) as Note],
      });
    },
  },
};
