import { keysOf } from '../../table.ts';
import { type Earning, SHOP_LOOKS, type ShopLook } from '../content/own.ts';
import type { Career } from '../core/career.ts';
import { hasEnded } from '../core/scenes.ts';
import { SCENES, type SceneId } from '../scenes/all.ts';

export const EARNED_BY: Readonly<Record<ShopLook, Earning>> = {
  ...SHOP_LOOKS.sign,
  ...SHOP_LOOKS.walls,
  ...SHOP_LOOKS.awning,
};

/** The festivals' scenes that have ended, from the earliest to end. */
export function festivalsJoined({ scenes }: Career): SceneId[] {
  const dayOf = (id: SceneId): number => scenes[id]?.ended?.day ?? 0;
  return (Object.keys(scenes) as SceneId[])
    .filter((id) => dayOf(id) && SCENES[id].family === 'festivals')
    .sort((a, b) => dayOf(a) - dayOf(b));
}

export function isEarned(career: Career, look: ShopLook): boolean {
  const by = EARNED_BY[look];
  return typeof by === 'number' ? festivalsJoined(career).length >= by : hasEnded(career, by);
}

/** The look that the end of a scene brought, if any. */
export function lookFrom(career: Career, scene: SceneId): ShopLook | undefined {
  const earning = festivalsJoined(career).indexOf(scene) + 1 || scene;
  return keysOf(EARNED_BY).find((look) => EARNED_BY[look] === earning && isEarned(career, look));
}
