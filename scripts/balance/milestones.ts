// When things come in a career, and how long it goes without any.

import { kindTaughtBy } from '../../src/sim/career/books/strangers.ts';
import { READING_EVENINGS } from '../../src/sim/career/content/reading-evenings.ts';
import { TITLE_IDS } from '../../src/sim/career/content/titles.ts';
import { VILLAGE_IDS } from '../../src/sim/career/content/villages.ts';
import { occasionsOn, YEAR_DAYS } from '../../src/sim/career/core/calendar.ts';
import { cardsSigned } from '../../src/sim/career/core/cards.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import { openedByLevel, openedThisMorning } from '../../src/sim/career/growth/openings.ts';
import { scenesSeen } from '../../src/sim/career/scenes/rules.ts';
import { gardenOf } from '../../src/sim/career/villages/gardens.ts';
import { sum } from '../../src/sim/table.ts';

export const TWO_YEARS: number = 2 * YEAR_DAYS;

export function dayOfEnding({ goals }: Career): number | undefined {
  return goals.ending?.day;
}

export function dayOfLastCard(career: Career): number | false {
  const days = Object.values(career.books.cards).map(({ day }) => day);
  return days.length === TITLE_IDS.length && Math.max(...days);
}

/** Each can be had once only, and brings words or a picture of its own. */
const FIRSTS: readonly ((career: Career) => number)[] = [
  ({ books }) => books.known.length,
  cardsSigned,
  ({ goals }) => goals.quests.length,
  ({ town }) => town.neighbours.length,
  ({ growth }) => growth.extensions.length,
  (career) => scenesSeen(career).length,
  (career) => sum(VILLAGE_IDS, (village) => gardenOf(career, village).stage + gardenOf(career, village).titles.length),
];

/** One of those, an unlock, a new kind of request or a festival. Headlines come by the clock, and don't count. */
function hasSomethingNew(evening: Career, before: Career | undefined): boolean {
  return (
    !before ||
    FIRSTS.some((count) => count(evening) > count(before)) ||
    openedThisMorning(evening).length + openedByLevel(evening, evening.report?.levelBefore ?? 1).length > 0 ||
    evening.day === READING_EVENINGS.fromDay ||
    evening.today.asked.some((ask) => kindTaughtBy(ask) && !(ask in before.books.askedOn)) ||
    occasionsOn(evening.day).includes('festival')
  );
}

/** In days on end with nothing new. */
export function longestLull(evenings: readonly Career[]): number {
  let lull = 0;
  const lulls = evenings.map((evening, index) => {
    lull = hasSomethingNew(evening, evenings[index - 1]) ? 0 : lull + 1;
    return lull;
  });
  return Math.max(...lulls);
}
