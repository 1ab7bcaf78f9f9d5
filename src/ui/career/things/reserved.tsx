import './reserved.css';
import type { VNode } from 'preact';
import { about, type Needs, type Thing } from '../../../sim/career/content/things.ts';
import { type Claim, claimsOnThing } from '../../../sim/career/core/claims.ts';
import { thingsIn } from '../../../sim/career/core/inventory.ts';
import { thingText } from '../../../text/bundles/career/common.ts';
import { Live } from '../../parts/live.tsx';
import { whoClaims } from '../claims.ts';
import { nameOf } from '../names.ts';
import { usePlay } from '../play.ts';

/** Marks something that a quest, a friend or the owner has reserved. */
export function Reserved({ claims, what }: { claims: readonly Claim[]; what?: string }): VNode | null {
  if (!claims.length) return null;
  const whom = thingText.value.reserved.for(whoClaims(claims));
  return (
    <em class="reserved">
      <Live>{what ? `${what} · ${whom}` : whom}</Live>
    </em>
  );
}

export function ReservedThing({ thing }: { thing: Thing }): VNode {
  return <Reserved claims={claimsOnThing(usePlay().career, thing)} />;
}

/** Marks those of a recipe's ingredients that are in the store, and reserved. */
export function ReservedNeeds({ needs = {} }: { needs?: Needs | undefined }): VNode {
  const { career } = usePlay();
  const held = thingsIn(career.home.store).filter((thing) => about(thing).meets in needs);
  return (
    <>
      {held.map((thing) => (
        <Reserved key={thing} what={nameOf(thing)} claims={claimsOnThing(career, thing)} />
      ))}
    </>
  );
}
