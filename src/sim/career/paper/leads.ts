import type { Career } from '../core/career.ts';
import type { Lead } from '../core/lead.ts';
import { stillToOrder } from './deals.ts';

function bulkLeads(career: Career): Lead[] {
  const order = career.paper.bulkOrder;
  if (!order || order.isFilled) return [];
  const { shelf, due: lastDay } = order;
  const quantity = stillToOrder(career, order);
  const ordering: Lead = { reason: 'toOrder', action: { type: 'order', shelf, quantity }, lastDay, when: 'morning' };
  // Ordered any sooner, the books would only be sold to others, or pay rent in the shed.
  return [
    { reason: 'awaited', action: { type: 'fillBulkOrder' }, lastDay },
    ...(quantity && lastDay - career.day <= 1 ? [ordering] : []),
  ];
}

export function paperLeads(career: Career): Lead[] {
  const { day: lastDay, paper } = career;
  const deal: Lead = { reason: 'deal', action: { type: 'buyLot' }, lastDay, when: 'morning' };
  return [
    { reason: 'headline', action: { type: 'answerHeadline', accepted: false }, lastDay },
    ...bulkLeads(career),
    ...(paper.deal?.lotsBought === 0 ? [deal] : []),
  ];
}
