import type { ResidentId } from '../content/residents.ts';
import type { TitleId } from '../content/titles.ts';
import type { SceneId } from '../scenes/all.ts';
import type { Signer } from './books.ts';
import type { Career } from './career.ts';
import type { Gains } from './reward.ts';

/** A reply, or a book and how it was judged at the time. */
export type Choice = { readonly reply: string } | { readonly book: TitleId; readonly fits: boolean };

/** How things stood when a scene began. Its lines follow from this alone, so reading it again never rewrites it. */
export interface Stage {
  readonly day: number;
  /** In the order of their houses. */
  readonly residents: readonly ResidentId[];
  readonly spouse: ResidentId | null;
  /** Null where the player has given none. */
  readonly names: Readonly<Record<'shop' | 'owner' | 'cat', string | null>>;
  /** Up to three different people who have signed a card, from the earliest to the latest. */
  readonly readers: readonly { readonly title: TitleId; readonly signer: NonNullable<Signer> }[];
  /** What was chosen in the scene that this one recalls. */
  readonly earlier: Choice | null;
  /** Those of the scene's own facts that held. */
  readonly facts: readonly string[];
}

export interface Played {
  readonly stage: Stage;
  /** Where the player has read to. The choice counts as a line. */
  readonly line: number;
  readonly choice: Choice | null;
  readonly ended: { readonly day: number; readonly gains: Gains } | null;
}

/** Those that have been begun, in that order. */
export type Scenes = { readonly [Id in SceneId]?: Played };

export function hasEnded({ scenes }: Career, id: SceneId): boolean {
  return !!scenes[id]?.ended;
}
