import type { ResidentId } from '../content/residents.ts';
import type { VillagerId } from '../content/villagers.ts';
import type { Wants } from '../content/wants.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import type { Reward } from '../core/reward.ts';
import type { Lack } from '../core/rule.ts';
import type { Played } from '../core/scenes.ts';

export type Person = ResidentId | VillagerId | 'baker' | 'barber' | 'lawyer' | 'gono' | 'ana';

export interface Scene {
  /** The name of the file in `ui/career/scenes/families` that brings its words and picture. */
  readonly family: string;
  /** Who is there whether or not they live in town. The first one's face is on the invitation. */
  readonly cast: readonly [Person, ...Person[]];
  /** What keeps it from beginning. Once begun, it waits for as long as the player likes. */
  whyNot(career: Career): Lack | undefined;
  /** The player goes to it, so it sends no invitation. */
  readonly isSought?: true;
  /** Whether it can be played anew, in place of its last playing. Otherwise it is played once. */
  comesAgain?(career: Career, last: Played): boolean;
  /** What its lines need to know, beyond what every stage holds. */
  readonly facts?: Readonly<Record<string, (career: Career) => boolean>>;
  /** The id of a scene whose choice it remembers. */
  readonly recalls?: string;
  readonly choice?:
    | { readonly replies: readonly string[] }
    /** A book that fits brings `fitReward` in place of the scene's own. */
    | { readonly wants: Wants; readonly fitReward?: Reward };
  readonly reward: Reward;
  /** Whatever else its end changes. */
  end?(career: Draft, played: Played): void;
}
