import type { ComponentChildren, VNode } from 'preact';
import { widthOf } from '../../../art/kit/shapes.tsx';
import { type Frontage, OwnFrontage } from '../../../art/shop/frontage.tsx';
import type { Career } from '../../../sim/career/core/career.ts';
import { usePlay } from '../play.ts';
import { shopNameOf } from './names.ts';

/** In the signs' lettering. Where there is no page to measure on, it is a guess. */
function emsOf(name: string): number {
  const pen = globalThis.document?.createElement('canvas').getContext?.('2d');
  if (!pen) return widthOf(name, 1);
  pen.font = `700 100px ${getComputedStyle(document.body).getPropertyValue('--serif')}`;
  return pen.measureText(name).width / 100;
}

let last: { readonly looks: Career['own']['looks']; readonly frontage: Frontage } | undefined;

/** The same object for as long as the shop stays as it is, since it is asked for every minute. */
export function frontageOf(career: Career): Frontage {
  const [name, { looks }] = [shopNameOf(career), career.own];
  if (last?.looks !== looks || last.frontage.name !== name)
    last = { looks, frontage: { ...looks, name, ems: emsOf(name) } };
  return last.frontage;
}

/** Every picture of the street within it shows the player's own shop. */
export function WithFrontage({ children }: { children: ComponentChildren }): VNode {
  return <OwnFrontage.Provider value={frontageOf(usePlay().career)}>{children}</OwnFrontage.Provider>;
}
