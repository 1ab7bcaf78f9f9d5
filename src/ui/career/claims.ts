import type { Breach, Claim } from '../../sim/career/core/claims.ts';
import { goodsText, thingText } from '../../text/bundles/career/common.ts';
import { questText } from '../../text/bundles/career/quests.ts';
import { residentText } from '../../text/bundles/career/residents.ts';
import { nameOf } from './names.ts';

function claimant(claim: Claim): string {
  const text = thingText.value.reserved;
  if (claim.by === 'owner' || claim.by === 'readingEvening') return text[claim.by];
  if (claim.by === 'quest') return `“${questText.value.quests[claim.quest].title}”`;
  const { name } = residentText.value[claim.resident];
  return claim.by === 'order' ? text.order(name) : name;
}

export function whoClaims(claims: readonly Claim[]): string {
  return [...new Set(claims.map(claimant))].join(', ');
}

export function describeBreach(breach: Breach): string {
  const what = 'thing' in breach ? nameOf(breach.thing) : goodsText.value[breach.shelf].title;
  return thingText.value.reserved.warning(what, whoClaims(breach.claims));
}
