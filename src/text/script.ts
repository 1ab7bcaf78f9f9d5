// The shape of a scene's words.

import type { ResidentId } from '../sim/career/content/residents.ts';
import type { Person } from '../sim/career/scenes/scene.ts';

export type Speaker<Extra extends string = never> = Person | Extra | 'owner' | 'narrator';

export type Line<Extra extends string = never> = readonly [
  who: Speaker<Extra>,
  words: string,
  mood?: 'glad' | 'worried' | 'cross',
];

/** A line whose condition fails is left out. Every language has the same speakers in the same order. */
export type Lines<Extra extends string = never> = readonly (Line<Extra> | false | null | undefined)[];

export interface Chosen {
  readonly reply?: string;
  /** Its name. */
  readonly book?: string;
  readonly fits?: boolean;
}

/** A scene's recorded stage, with its names in the player's language. */
export interface StageWords<Fact extends string = never> {
  readonly shop: string;
  /** Null unless the player has named them. */
  readonly owner: string | null;
  readonly cat: string | null;
  /** A resident may speak only if they do, or are in the cast. */
  lives(resident: ResidentId): boolean;
  readonly residents: number;
  readonly spouse: { readonly id: ResidentId; readonly name: string } | null;
  /** Up to three, from the earliest to the latest, each with the book whose card they signed. There may be none. */
  readonly readers: readonly { readonly name: string; readonly book: string }[];
  /** Null if the recalled scene was missed. */
  readonly earlier: Chosen | null;
  holds(fact: Fact): boolean;
}

export interface Script<Fact extends string = never, Extra extends string = never> {
  /** The names of those who are in this scene only. */
  readonly extras?: Readonly<Record<Extra, string>>;
  lines(stage: StageWords<Fact>): Lines<Extra>;
  readonly choice?: {
    /** Stays in sight while a book is chosen, so it should say what is wanted. */
    readonly ask: string;
    /** The owner's words, by the scene's `replies`. */
    readonly replies?: Readonly<Record<string, string>>;
    after(stage: StageWords<Fact>, chosen: Chosen): Lines<Extra>;
  };
  /** What it has changed, besides its reward. */
  readonly outcome?: string;
}

/** What is shown of a scene before it is opened. */
export interface Heading {
  readonly title: string;
  readonly invitation: string;
}
