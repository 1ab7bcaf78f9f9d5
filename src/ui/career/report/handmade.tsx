import type { VNode } from 'preact';
import { about } from '../../../sim/career/content/things.ts';
import { sum } from '../../../sim/table.ts';
import { thingText, townNewsText } from '../../../text/bundles/career/common.ts';
import { nameOf } from '../names.ts';
import { usePlay } from '../play.ts';

/** What the day sold of the owner's own making. The takings above include it. */
export function Handmade(): VNode | null {
  const sold = usePlay().career.home.sales.map(({ thing }) => thing);
  if (!sold.length) return null;
  const things = [...new Set(sold)].map((thing) =>
    thingText.value.counted(sold.filter((other) => other === thing).length, nameOf(thing)),
  );
  const takings = sum(sold, (thing) => about(thing).price ?? 0);
  return <p class="help">{townNewsText.value.handmade.today(things.join(', '), takings)}</p>;
}
