import type { VNode } from 'preact';
import { usePlay } from '../play.ts';
import { ShopScene } from '../scene/shop-scene.tsx';
import type { ShopView } from '../scene/view.ts';
import { shopView } from './shop-view.ts';

export function ShopPicture({ minuteMs = 0, places }: { minuteMs?: number; places?: ShopView['places'] }): VNode {
  return (
    <div class="picture">
      <ShopScene view={{ ...shopView(usePlay(), minuteMs), places }} />
    </div>
  );
}
