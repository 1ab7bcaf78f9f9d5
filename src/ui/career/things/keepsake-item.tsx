import type { VNode } from 'preact';
import { KeepsakePicture } from '../../../art/things/keepsake-picture.tsx';
import type { Keepsake } from '../../../sim/career/content/keepsakes.ts';
import { HIDDEN_PLACES } from '../../../sim/career/content/mine-levels.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { Button } from '../../parts/button.tsx';
import { goTo } from '../addresses.ts';
import { Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

const LEVELS: { readonly [Place in Keepsake]?: number } = HIDDEN_PLACES;

/** A keepsake with its story, or where to look for it. */
export function KeepsakeItem({ keepsake, here }: { keepsake: Keepsake; here?: boolean }): VNode {
  const text = mineText.value;
  const { unknown, inMine, inVillage } = homeText.value.keepsakes;
  const level = LEVELS[keepsake];
  const { keepsake: name, story } = text.hidden[keepsake];
  if (!usePlay().career.home.keepsakes.includes(keepsake))
    return <Item title={unknown} detail={level ? inMine(level) : inVillage} />;
  return (
    <Item title={name} detail={story} picture={<KeepsakePicture place={keepsake} />}>
      {!here && <Button onClick={() => goTo('kota', 'temuan', keepsake)}>{text.see}</Button>}
    </Item>
  );
}
