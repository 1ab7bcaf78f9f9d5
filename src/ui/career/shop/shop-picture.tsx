import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { ShopScene } from '../../../art/shop/shop-scene.tsx';
import type { ShopView } from '../../../art/shop/view.ts';
import { usePlay } from '../play.ts';
import { dress, ownerLooks } from '../staging.ts';
import { shopView } from './shop-view.ts';

/** The shop as it stands, but for what is given. */
export function ShopPicture({ minuteMs = 0, ...given }: Partial<ShopView>): VNode {
  const play = usePlay();
  const { outfit, styles } = play.career.home;
  const owner = useMemo(() => ownerLooks({ home: { outfit, styles } }), [outfit, styles]);
  return (
    <div class="picture">
      <ShopScene view={{ ...shopView(play, minuteMs), ...given }} owner={owner} dress={dress} />
    </div>
  );
}
