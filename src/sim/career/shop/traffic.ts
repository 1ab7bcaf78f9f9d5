import { roll } from '../../luck.ts';
import { sum } from '../../table.ts';
import { campaignAt } from '../content/campaigns.ts';
import { EVENT_IDS, EVENTS } from '../content/events.ts';
import { effectOf } from '../content/furniture.ts';
import { DAY_MINUTES, SETTINGS } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import { sectionsBuilt } from '../core/growth.ts';
import { luckOf } from '../core/luck.ts';
import { TOWN } from '../core/town.ts';

const { visitors: VISITORS } = SETTINGS;

export const MOST_VISITORS: number = DAY_MINUTES / VISITORS.shortestMeanGap;

const weights = Array.from(
  { length: DAY_MINUTES },
  (_, minute) => VISITORS.byHour[Math.floor((minute / DAY_MINUTES) * VISITORS.byHour.length)] ?? 0,
);
const totalWeight = sum(weights, (weight) => weight);
/** Each minute's share of the day's visitors. */
const SHARES = weights.map((weight) => weight / totalWeight);

const SHARE_FROM = SHARES.map((_, minute) => sum(SHARES.slice(minute), (share) => share));

/** How many would come today, before the cap. */
export function visitorsDrawn(career: Career, campaign: number = career.today.campaign): number {
  return (
    (VISITORS.base + VISITORS.perStar * career.rating + VISITORS.perResident * career.town.neighbours.length) *
    EVENTS[career.today.event].demand *
    campaignAt(campaign).visitors *
    (1 + VISITORS.perSection * sectionsBuilt(career)) *
    (1 + effectOf(career.growth.furniture, 'visitors') + TOWN.visitorsPerKeepsake * career.town.keepsakes.length)
  );
}

/** A figure's mean over every event that a morning can draw, for choices that outlast today's. */
export function onAUsualDay(career: Career, figure: (day: Career) => number): number {
  const { campaign } = career.growth;
  return (
    sum(EVENT_IDS, (event) => figure({ ...career, today: { ...career.today, event, campaign } })) / EVENT_IDS.length
  );
}

/** How many of those that a campaign draws would be over the cap, on a usual day. */
export function visitorsWasted(career: Career, campaign: number): number {
  return onAUsualDay(career, (day) =>
    Math.max(0, visitorsDrawn(day, campaign) - Math.max(MOST_VISITORS, visitorsDrawn(day, 0))),
  );
}

export function visitorsToday(career: Career): number {
  return Math.min(MOST_VISITORS, visitorsDrawn(career));
}

/** How many are expected from one minute of the day up to another. */
export function visitorsBetween(career: Career, from: number, to: number = DAY_MINUTES): number {
  return visitorsToday(career) * ((SHARE_FROM[from] ?? 0) - (SHARE_FROM[to] ?? 0));
}

function comesLate(visitors: number, minute: number): boolean {
  let gap = Math.ceil(1 / (visitors * (SHARES[DAY_MINUTES - 1] ?? 0)));
  let arrival = DAY_MINUTES;
  while (arrival < minute) {
    gap *= VISITORS.lateGapGrowth;
    arrival += gap;
  }
  return arrival === minute;
}

/** Tells whether someone comes to the door in a given minute of today, counted from 1. */
export function doorbell(career: Career): (minute: number) => boolean {
  const luck = luckOf(career.seed, career.day, 'arrivals');
  const visitors = visitorsToday(career);
  return (minute) =>
    minute > DAY_MINUTES ? comesLate(visitors, minute) : roll(luck, minute) < visitors * (SHARES[minute - 1] ?? 0);
}
