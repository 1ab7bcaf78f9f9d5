import type { TitleId } from '../content/titles.ts';
import { knows } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { fits } from '../core/judge.ts';
import { grant, type Reward } from '../core/reward.ts';
import type { Lack, Rules } from '../core/rule.ts';
import type { Played } from '../core/scenes.ts';
import { SCENE_IDS, SCENES, type SceneId } from './all.ts';
import type { Scene } from './scene.ts';
import { stageFor } from './stage.ts';

export type SceneAction =
  | { readonly type: 'beginScene'; readonly scene: SceneId }
  | { readonly type: 'turnToLine'; readonly scene: SceneId; readonly line: number }
  | { readonly type: 'replyInScene'; readonly scene: SceneId; readonly reply: string }
  | { readonly type: 'offerInScene'; readonly scene: SceneId; readonly book: TitleId }
  | { readonly type: 'endScene'; readonly scene: SceneId };

function underWay({ scenes }: Career, id: SceneId): Played | undefined {
  return scenes[id]?.ended ? undefined : scenes[id];
}

function whyNotBegin(career: Career, id: SceneId): Lack | undefined {
  const [scene, last] = [SCENES[id], career.scenes[id]];
  return !last || (last.ended && scene.comesAgain?.(career, last)) ? scene.whyNot(career) : 'noSuchThing';
}

/** Those that invite the player now, and those that were put off midway. */
export function scenesDue(career: Career): SceneId[] {
  return SCENE_IDS.filter((id) => underWay(career, id) || (!SCENES[id].isSought && !whyNotBegin(career, id)));
}

/** Those that can be read again, from the earliest. */
export function scenesSeen({ scenes }: Career): SceneId[] {
  return (Object.keys(scenes) as SceneId[]).filter((id) => scenes[id]?.ended);
}

function openChoice(career: Career, id: SceneId): Scene['choice'] {
  return underWay(career, id)?.choice === null ? SCENES[id].choice : undefined;
}

function amendPlayed(career: Draft, id: SceneId, change: (now: Played) => Partial<Played>): void {
  const now = career.scenes[id] as Played;
  career.scenes = { ...career.scenes, [id]: { ...now, ...change(now) } };
}

function rewardFor({ choice: offered, reward }: Scene, { choice }: Played): Reward {
  return (offered && 'wants' in offered && choice && 'book' in choice && choice.fits && offered.fitReward) || reward;
}

export const sceneRules: Rules<SceneAction> = {
  beginScene: {
    whyNot: (career, { scene }) => whyNotBegin(career, scene),
    apply(career, { scene }) {
      const played: Played = { stage: stageFor(career, SCENES[scene]), line: 0, choice: null, ended: null };
      career.scenes = { ...career.scenes, [scene]: played };
    },
  },
  turnToLine: {
    whyNot: (career, { scene, line }) =>
      underWay(career, scene) && Number.isSafeInteger(line) && line >= 0 ? undefined : 'noSuchThing',
    apply: (career, { scene, line }) => amendPlayed(career, scene, () => ({ line })),
  },
  replyInScene: {
    whyNot(career, { scene, reply }) {
      const choice = openChoice(career, scene);
      return choice && 'replies' in choice && choice.replies.includes(reply) ? undefined : 'noSuchThing';
    },
    apply: (career, { scene, reply }) => amendPlayed(career, scene, () => ({ choice: { reply } })),
  },
  offerInScene: {
    whyNot(career, { scene, book }) {
      const choice = openChoice(career, scene);
      return choice && 'wants' in choice && knows(career, book) ? undefined : 'noSuchThing';
    },
    apply(career, { scene, book }) {
      const { choice } = SCENES[scene];
      amendPlayed(career, scene, () => ({
        choice: { book, fits: !!choice && 'wants' in choice && fits(choice.wants, book) },
      }));
    },
  },
  endScene: {
    whyNot: (career, { scene }) => (underWay(career, scene) && !openChoice(career, scene) ? undefined : 'noSuchThing'),
    apply(career, { scene: id }) {
      const [scene, played] = [SCENES[id], career.scenes[id] as Played];
      const gains = grant(career, rewardFor(scene, played));
      amendPlayed(career, id, () => ({ ended: { day: career.day, gains } }));
      scene.end?.(career, played);
    },
  },
};
