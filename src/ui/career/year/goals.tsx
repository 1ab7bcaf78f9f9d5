import type { VNode } from 'preact';
import { YEAR_GOALS } from '../../../sim/career/content/year-goals.ts';
import { dayOfYear } from '../../../sim/career/core/calendar.ts';
import type { Annals } from '../../../sim/career/core/year.ts';
import { goalsOf } from '../../../sim/career/goals/year-end.ts';
import { goalText } from '../../../text/bundles/career/common.ts';
import { yearGoalText } from '../../../text/bundles/career/newspaper.ts';
import { calendarText } from '../../../text/bundles/career/year-pages.ts';
import { grouped } from '../../../text/numbers.ts';
import { Done, Item, Meter } from '../parts/item.tsx';

/** With no progress, the year has yet to begin. */
export function YearGoals({ year, progress }: { year: number; progress?: readonly number[] }): VNode {
  return (
    <>
      {goalsOf(year).map((id, index) => {
        const { of, goal } = YEAR_GOALS[id];
        const task = goalText.value[of](goal);
        const done = progress?.[index] ?? 0;
        return (
          <Item
            key={id}
            title={yearGoalText.value[id]}
            detail={task}
            below={progress && <Meter label={task} value={done} max={goal} />}
          >
            {progress && <Done>{done >= goal ? calendarText.value.met : `${grouped(done)} / ${grouped(goal)}`}</Done>}
          </Item>
        );
      })}
    </>
  );
}

/** Empty for a year that was counted from its first day. */
export function countedSince({ since }: Annals): string {
  return dayOfYear(since) === 1 ? '' : calendarText.value.since(since);
}
