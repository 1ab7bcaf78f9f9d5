import type { VNode } from 'preact';
import { usePlay } from '../play.ts';
import { ShopScene } from '../scene/shop-scene.tsx';
import { shopView } from './shop-view.ts';

export function ShopPicture({ minuteMs = 0 }: { minuteMs?: number }): VNode {
  return (
    <div class="picture">
      <ShopScene view={shopView(usePlay(), minuteMs)} />
    </div>
  );
}
