import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { PaintedStage } from '../kit/painted/painted-stage.tsx';
import { askerButtons, type Visitor, visitorsAfter } from './askers.tsx';
import { crowdAfter, NOBODY } from './crowd.ts';
import { Hint, Hotspots } from './hotspots.tsx';
import { glideFor } from './pace.ts';
import { type People, shopSprites, sizeOf } from './shop-sprites.ts';
import type { ShopView } from './view.ts';
import './shop-scene.css';

/** The shop's picture, with its buttons. It remembers who stood where, so that nobody jumps to a new place. */
export function ShopScene({
  view,
  owner,
  dress,
}: { readonly view: ShopView } & Pick<People, 'owner' | 'dress'>): VNode {
  const { deserted, askers = [] } = view;
  const now = performance.now();
  const crowd = useRef(NOBODY);
  const visitors = useRef<readonly Visitor[]>([]);
  crowd.current = crowdAfter(crowd.current, view.customers, now, glideFor(view.minuteMs));
  visitors.current = deserted ? [] : visitorsAfter(visitors.current, askers, now);
  const sprites = shopSprites(view, { crowd: crowd.current, visitors: visitors.current, owner, dress });

  return (
    <PaintedStage size={sizeOf(view)} label={view.label} sprites={sprites} still={!view.minuteMs}>
      {!deserted && <Hotspots view={view} />}
      {!view.places && askerButtons(visitors.current)}
      <Hint view={view} />
    </PaintedStage>
  );
}
