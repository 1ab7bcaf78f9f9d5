import { keysOf } from '../../table.ts';
import { CHAPTER_SCENES } from './chapters.ts';
import { ENDING_SCENES } from './ending.ts';
import { FESTIVAL_SCENES } from './festivals.ts';
import { NEIGHBOUR_SCENES } from './neighbours.ts';
import type { Scene } from './scene.ts';

/** Every family, the most pressing first. Saves and addresses hold the ids, so none may be renamed or removed. */
const TABLE = {
  ...FESTIVAL_SCENES,
  ...ENDING_SCENES,
  ...CHAPTER_SCENES,
  ...NEIGHBOUR_SCENES,
};

export type SceneId = keyof typeof TABLE;
export const SCENES: Readonly<Record<SceneId, Scene>> = TABLE;
export const SCENE_IDS: readonly SceneId[] = keysOf(TABLE);
