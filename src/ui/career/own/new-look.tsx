import type { VNode } from 'preact';
import { SHOP_LOOKS } from '../../../sim/career/content/own.ts';
import { lookFrom } from '../../../sim/career/own/looks.ts';
import type { SceneId } from '../../../sim/career/scenes/all.ts';
import { keysOf } from '../../../sim/table.ts';
import { ownText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';
import { goTo } from '../addresses.ts';
import { usePlay } from '../play.ts';
import { LOOKS_PATH, PART_IN_ADDRESS } from './address.ts';

/** Tells of the look that a scene has earned, and leads to where it is chosen. */
export function NewLook({ scene }: { scene: SceneId }): VNode | null {
  const text = ownText.value;
  const look = lookFrom(usePlay().career, scene);
  const part = look && keysOf(SHOP_LOOKS).find((each) => look in SHOP_LOOKS[each]);
  if (!part) return null;
  return (
    <Button look="green" onClick={() => goTo(...LOOKS_PATH, PART_IN_ADDRESS[part])}>
      {text.earned(text.parts[part], text.looks[look])}
    </Button>
  );
}
