import type { VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import { SCENES, type SceneId } from '../../../sim/career/scenes/all.ts';
import { sceneHeadings, storyText } from '../../../text/bundles/career/scenes/common.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, scenePath } from '../addresses.ts';
import { Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { LOOKS } from './people.ts';

/** For a scene that is due. It holds nothing up. */
export function Invitation({ id, title }: { id: SceneId; title?: string }): VNode {
  const text = storyText.value;
  const play = usePlay();
  const heading = sceneHeadings.value[id];
  const played = play.career.scenes[id];

  async function open(): Promise<void> {
    // Its address alone would show the last playing of one that has come again.
    if (!played?.ended || (await play.act({ type: 'beginScene', scene: id }))) goTo(...scenePath(id));
  }

  return (
    <Item
      title={title ?? heading.title}
      detail={heading.invitation}
      picture={<Portrait looks={LOOKS[SCENES[id].cast[0]]} mood="glad" size={48} />}
    >
      <Button look="accent" onClick={open}>
        {played && !played.ended ? text.resume : text.open}
      </Button>
    </Item>
  );
}
