import type { Career } from '../../src/sim/career/core/career.ts';
import { fits } from '../../src/sim/career/core/judge.ts';
import { SCENES, type SceneId } from '../../src/sim/career/scenes/all.ts';
import { type SceneAction, scenesDue } from '../../src/sim/career/scenes/rules.ts';
import type { Hand } from './hand.ts';

/** The first reply, or a book that fits if one is known. */
function choiceIn({ books: { known } }: Career, scene: SceneId): SceneAction | undefined {
  const { choice } = SCENES[scene];
  if (!choice) return undefined;
  if ('replies' in choice) return { type: 'replyInScene', scene, reply: choice.replies[0] ?? '' };
  const book = known.find((title) => fits(choice.wants, title)) ?? known[0];
  return book && { type: 'offerInScene', scene, book };
}

export function playScene(hand: Hand, scene: SceneId): boolean {
  hand.try({ type: 'beginScene', scene });
  const choice = choiceIn(hand.career, scene);
  if (choice) hand.try(choice);
  return hand.try({ type: 'endScene', scene });
}

export function playDueScenes(hand: Hand): void {
  for (const scene of scenesDue(hand.career)) playScene(hand, scene);
}
