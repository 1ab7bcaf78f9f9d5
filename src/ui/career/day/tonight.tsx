import { FocusedHeading } from '../parts/focused-heading.tsx';
import './tonight.css';
import type { VNode } from 'preact';
import { tonightsLeads } from '../../../sim/career/leads.ts';
import { leadText } from '../../../text/bundles/career/leads.ts';
import { usePlay } from '../play.ts';
import { LeadList } from './lead-list.tsx';

export function Tonight(): VNode {
  const text = leadText.value;
  const leads = tonightsLeads(usePlay().career);
  return (
    <section class="card tonight" aria-label={text.tonight}>
      <FocusedHeading>{text.tonight}</FocusedHeading>
      {!leads.length && <p>{text.nothingTonight}</p>}
      <LeadList leads={leads} />
    </section>
  );
}
