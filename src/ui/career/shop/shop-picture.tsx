import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { cycle } from '../../../art/kit/palette.ts';
import { ShopScene } from '../../../art/shop/shop-scene.tsx';
import type { ShopView } from '../../../art/shop/view.ts';
import { sceneText } from '../../../text/bundles/career/scene.ts';
import { givenName } from '../own/names.ts';
import { doorway } from '../parts/tappable.ts';
import { type Play, usePlay } from '../play.ts';
import { dress, ownerLooks } from '../staging.ts';
import { celebrationOf, useSale } from './moments.ts';
import { shopView } from './shop-view.ts';

/** Stroking it changes nothing in the career. The evening's picture is cropped, and so has no button for it. */
function useCat(play: Play): ShopView['cat'] {
  const text = sceneText.value;
  const name = givenName(play.career, 'cat');
  const strokes = useSignal(0);
  function stroke(): void {
    play.say(cycle(text.purrs(name), strokes.value++));
  }
  return play.career.today.closed ? undefined : { ...doorway(play, text.stroke(name), stroke), strokes: strokes.value };
}

/** The shop as it stands, but for what is given. */
export function ShopPicture({ minuteMs = 0, ...given }: Partial<ShopView>): VNode {
  const play = usePlay();
  const lively = { cat: useCat(play), sale: useSale(play), celebration: celebrationOf(play) };
  return (
    <div class="picture">
      <ShopScene
        view={{ ...shopView(play, minuteMs), ...lively, ...given }}
        owner={ownerLooks(play.career)}
        dress={dress}
      />
    </div>
  );
}
