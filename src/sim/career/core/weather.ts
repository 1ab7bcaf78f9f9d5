import { roll } from '../../luck.ts';
import { EVENT_IDS, type EventId, MISHAP } from '../content/events.ts';
import { WEEKS } from '../content/weeks.ts';
import { WEEK_DAYS } from '../content/year-settings.ts';
import { festivalOn, weekOf } from './calendar.ts';
import { luckOf, pickWeighted } from './luck.ts';

/** Against the other events of that day's week. */
export function oddsOf(event: EventId, day: number): number {
  return WEEKS[weekOf(day)].weather[event] ?? 1;
}

function drawn(seed: number, day: number, among: readonly EventId[], draw: number): EventId {
  return pickWeighted(among, (event) => oddsOf(event, day), roll(luckOf(seed, day, 'event'), draw));
}

/** It depends on nothing that the player does, so the paper's forecast is never wrong. */
export function eventOn(seed: number, day: number): EventId {
  const festival = festivalOn(day);
  if (festival) return WEEKS[festival].festivalWeather ?? 'sunny';
  const event = drawn(seed, day, EVENT_IDS, 0);
  if (event !== MISHAP) return event;
  for (let earlier = Math.max(1, day - WEEK_DAYS + 1); earlier < day; earlier++) {
    if (drawn(seed, earlier, EVENT_IDS, 0) === MISHAP) {
      return drawn(
        seed,
        day,
        EVENT_IDS.filter((other) => other !== MISHAP),
        1,
      );
    }
  }
  return event;
}
