/** A seed picks by position in this list, so its order is part of what a seed means. */
export const EVENT_IDS = ['rain', 'influencer', 'community', 'repair', 'sunny'] as const;
export type EventId = (typeof EVENT_IDS)[number];

export interface DayEvent {
  readonly cash: number;
  readonly reputation: number;
  readonly demand: number;
}

export const EVENTS: Readonly<Record<EventId, DayEvent>> = {
  rain: { cash: 0, reputation: 0, demand: 0.78 },
  influencer: { cash: 0, reputation: 8, demand: 1.55 },
  community: { cash: 120, reputation: 5, demand: 1.25 },
  repair: { cash: -90, reputation: 0, demand: 0.95 },
  sunny: { cash: 0, reputation: 2, demand: 1.22 },
};
