// Gathers what each system would put before the player. The morning card, "Malam ini" and the badges all read this.

import { perform } from './actions.ts';
import { bookLeads } from './books/leads.ts';
import { HOME } from './content/home-settings.ts';
import { BEDS } from './content/rooms.ts';
import { LEADS } from './content/settings.ts';
import type { Career } from './core/career.ts';
import { breaches } from './core/claims.ts';
import type { Lead } from './core/lead.ts';
import { goalLeads } from './goals/leads.ts';
import { growthLeads } from './growth/leads.ts';
import { mineLeads } from './mine/leads.ts';
import { paperLeads } from './paper/leads.ts';
import { sceneLeads } from './scenes/leads.ts';
import { isBankrupt, spareMoney } from './shop/bills.ts';
import { endangersBills } from './shop/risk.ts';
import { townLeads } from './town/leads.ts';
import { villageLeads } from './villages/leads.ts';

const SYSTEMS: readonly ((career: Career) => Lead[])[] = [
  sceneLeads,
  paperLeads,
  bookLeads,
  goalLeads,
  townLeads,
  villageLeads,
  mineLeads,
  growthLeads,
];

/** Where several are of one kind, the first stands for the rest. */
function kindOfLead({ reason, action, quest, scene }: Lead): string {
  if (action?.type === 'fillOrder') return action.resident;
  return reason === 'growth' || reason === 'energy' ? reason : `${reason} ${scene ?? quest ?? action?.type}`;
}

/** The career after it, unless it is refused, would use what is reserved, or would leave too little for the bills. */
function tried(career: Career, { action, reason }: Lead): Career | undefined {
  if (!action) return career;
  const outcome = perform(career, action);
  if (!outcome.ok) return undefined;
  const after = outcome.state;
  const isAffordable =
    after.balance >= career.balance || (reason === 'toOrder' ? !endangersBills(career, after) : spareMoney(after) >= 0);
  return isAffordable && (reason === 'questStep' || reason === 'handIn' || !breaches(career, after).length)
    ? after
    : undefined;
}

/** What the night would bring beyond what the owner can hold. */
export function energyToWaste({ home }: Career): number {
  return Math.max(0, home.energy + BEDS[home.bed].energy - HOME.energy.max);
}

/** All that is worth doing now, with what would lapse first at the top. */
export function leadsOf(career: Career): Lead[] {
  const when = career.today.closed ? 'evening' : 'morning';
  const offered = SYSTEMS.flatMap((leads) => leads(career)).filter((lead) => (lead.when ?? when) === when);
  const found = new Map<string, Lead>();
  let takesEnergy = false;
  function consider(lead: Lead): void {
    const isListed = [...found.values()].some(
      ({ action }) => action && JSON.stringify(action) === JSON.stringify(lead.action),
    );
    const after = found.has(kindOfLead(lead)) || isListed ? undefined : tried(career, lead);
    if (!after) return;
    found.set(kindOfLead(lead), lead);
    takesEnergy ||= after.home.energy < career.home.energy;
  }
  for (const lead of offered) if (lead.reason !== 'energy') consider(lead);
  // Only when nothing better would use it.
  if (when === 'evening' && !takesEnergy && energyToWaste(career) >= LEADS.energyWorthTelling) {
    for (const lead of offered) if (lead.reason === 'energy') consider({ ...lead, lastDay: career.day });
  }
  const leads = [...found.values()];
  const lastDay = (lead: Lead): number => lead.lastDay ?? Number.MAX_SAFE_INTEGER;
  // Older browsers don't keep the order of equals.
  return [...leads].sort((one, other) => lastDay(one) - lastDay(other) || leads.indexOf(one) - leads.indexOf(other));
}

/** "Malam ini". */
export function tonightsLeads(career: Career): Lead[] {
  return career.today.closed && !isBankrupt(career) ? leadsOf(career).slice(0, LEADS.tonight) : [];
}
