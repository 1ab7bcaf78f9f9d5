// The shape of a resident's words.

import type { ResidentId } from '../sim/career/content/residents.ts';
import type { NeighbourSceneId, SuitorId } from '../sim/career/content/scenes/neighbours.ts';
import type { Heading, Lines } from './script.ts';

type Exchange = readonly [owner: string, resident: string];

export interface Voice {
  /** At the first visit. */
  readonly hello: string;
  /** Thirteen, which with a festival fill any two weeks. They are said in turn, so the last is to a friend. */
  readonly chats: readonly string[];
  /** In the order of the year, so the last is for Idulfitri. Each is true by day and by night. */
  readonly festivals: readonly [string, string, string, string, string, string, string, string];
  /** Follows the greeting for Idulfitri. */
  remembers(book: string): string;
  readonly birthday: string;
  /** Of the last that they took home, whichever it was. */
  book(book: string): string;
  /** At the door, once their story has come so far. */
  readonly heard: string;
  readonly seenThrough: string;
  /** For a gift. */
  readonly thanks: string;
  /** The note on the door while they are out. */
  readonly away: string;
  /** Why the private room stays shut. */
  readonly notYet: string;
  readonly story: readonly [string, string];
  /** The narrator's, while the owner chooses to ask or to comfort. */
  readonly pause: string;
  readonly ask: Exchange;
  readonly comfort: Exchange;
  readonly favour: string;
  readonly ending: string;
  /** Their part in the last evening, whether or not their story has been heard. */
  readonly epilogue: string;
  /** To a proposal. */
  readonly answer: string;
}

/** The custom is theirs. The owner's gender and faith are the player's to imagine. */
export interface SuitorsVoice extends Voice {
  lamaran(): Lines;
  wedding(): Lines;
}

export type Voices = Readonly<Record<ResidentId, Voice> & Record<SuitorId, SuitorsVoice>>;

/** A story has a title of its own, and each step of a courtship has one heading for everybody. */
export function headingsFrom(
  stories: Readonly<Record<ResidentId, string>>,
  invitation: string,
  steps: Readonly<Record<'pinang' | 'lamaran' | 'nikah', Heading>>,
): Record<NeighbourSceneId, Heading> {
  const headings: Record<string, Heading> = {};
  for (const [id, title] of Object.entries(stories)) {
    headings[id] = { title, invitation };
    for (const [step, heading] of Object.entries(steps)) headings[`${step}-${id}`] = heading;
  }
  return headings;
}
