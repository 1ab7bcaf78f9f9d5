/** A seed picks by position in this list, so its order is part of what a seed means. */
export const EVENT_IDS = ['rain', 'influencer', 'community', 'repair', 'sunny'] as const;
export type EventId = (typeof EVENT_IDS)[number];

/** What each morning's event brings in or costs, and how many times the usual visitors it draws. */
export const EVENTS: Readonly<Record<EventId, { readonly cash: number; readonly demand: number }>> = {
  rain: { cash: 0, demand: 0.78 },
  influencer: { cash: 0, demand: 1.55 },
  community: { cash: 120, demand: 1.25 },
  repair: { cash: -90, demand: 0.95 },
  sunny: { cash: 0, demand: 1.22 },
};

/** The one that never comes twice in a week. */
export const MISHAP: EventId = 'repair';
