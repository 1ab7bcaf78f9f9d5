import { roll } from '../../luck.ts';
import { sum } from '../../table.ts';
import { campaignAt } from '../content/campaigns.ts';
import { EVENT_IDS, EVENTS, type EventId } from '../content/events.ts';
import { effectOf } from '../content/furniture.ts';
import { DAY_MINUTES, SETTINGS } from '../content/settings.ts';
import { TOWN } from '../content/town-settings.ts';
import { BY_HOUR, type Rhythm, WEEKS } from '../content/weeks.ts';
import { isGentle, weekOf } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import { sectionsBuilt } from '../core/growth.ts';
import { luckOf } from '../core/luck.ts';
import { tradeOf } from '../core/trade.ts';
import { oddsOf } from '../core/weather.ts';

const { visitors: VISITORS } = SETTINGS;

export const MOST_VISITORS: number = DAY_MINUTES / VISITORS.shortestMeanGap;

interface Flow {
  /** Each minute's share of the day's visitors, and the share still to come from it on. */
  readonly shares: readonly number[];
  readonly sharesFrom: readonly number[];
}

function flowOf(byHour: readonly number[]): Flow {
  const weights = Array.from(
    { length: DAY_MINUTES },
    (_, minute) => byHour[Math.floor((minute / DAY_MINUTES) * byHour.length)] ?? 0,
  );
  const total = sum(weights, (weight) => weight);
  const shares = weights.map((weight) => weight / total);
  const sharesFrom = [...shares];
  for (let minute = DAY_MINUTES - 1; minute--; )
    sharesFrom[minute] = (shares[minute] ?? 0) + (sharesFrom[minute + 1] ?? 0);
  return { shares, sharesFrom };
}

/** Each is worked out when first needed, since all of them together would be felt in a launch. */
const flows: { [Each in Rhythm]?: Flow } = {};

function flowOn(day: number): Flow {
  const rhythm = isGentle(day) ? 'usual' : WEEKS[weekOf(day)].rhythm;
  flows[rhythm] ??= flowOf(BY_HOUR[rhythm]);
  return flows[rhythm];
}

/** How many would come today, before the cap. */
export function visitorsDrawn(career: Career, campaign: number = career.today.campaign): number {
  return (
    (VISITORS.base + VISITORS.perStar * career.rating + VISITORS.perResident * career.town.neighbours.length) *
    EVENTS[career.today.event].demand *
    tradeOf(career).visitors *
    campaignAt(campaign).visitors *
    (1 + VISITORS.perSection * sectionsBuilt(career)) *
    (1 + effectOf(career.growth.furniture, 'visitors') + TOWN.visitorsPerKeepsake * career.home.keepsakes.length)
  );
}

/** A figure's mean over every event that a morning can draw, for choices that outlast today's. */
export function onAUsualDay(career: Career, figure: (day: Career) => number): number {
  const { campaign } = career.growth;
  const odds = (event: EventId): number => oddsOf(event, career.day);
  const under = (event: EventId): number => figure({ ...career, today: { ...career.today, event, campaign } });
  return sum(EVENT_IDS, (event) => odds(event) * under(event)) / sum(EVENT_IDS, odds);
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
  const { sharesFrom } = flowOn(career.day);
  return visitorsToday(career) * ((sharesFrom[from] ?? 0) - (sharesFrom[to] ?? 0));
}

function comesLate(lastChance: number, minute: number): boolean {
  let gap = Math.ceil(1 / lastChance);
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
  const { shares } = flowOn(career.day);
  const chanceAt = (minute: number): number => visitors * (shares[minute - 1] ?? 0);
  return (minute) =>
    minute > DAY_MINUTES ? comesLate(chanceAt(DAY_MINUTES), minute) : roll(luck, minute) < chanceAt(minute);
}
