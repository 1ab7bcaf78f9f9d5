import type { VNode } from 'preact';
import { YEAR_GOALS } from '../../../sim/career/content/year-goals.ts';
import type { Annals } from '../../../sim/career/core/year.ts';
import { goalsOf, isYearGoalMet } from '../../../sim/career/goals/year-end.ts';
import { yearGoalText } from '../../../text/bundles/career/newspaper.ts';
import { calendarText } from '../../../text/bundles/career/year-pages.ts';
import { grouped } from '../../../text/numbers.ts';
import { Done, Item, Meter } from '../parts/item.tsx';

/** With no annals, the year has yet to begin. */
export function Goals({ year, annals }: { year: number; annals?: Annals }): VNode {
  const text = calendarText.value;
  return (
    <>
      {goalsOf(year).map((goal) => {
        const { deed, count } = YEAR_GOALS[goal];
        const task = text.deeds[deed](count);
        const done = annals?.deeds[deed] ?? 0;
        return (
          <Item
            key={goal}
            title={yearGoalText.value[goal]}
            detail={task}
            below={annals && <Meter label={task} value={done} max={count} />}
          >
            {annals && <Done>{isYearGoalMet(goal, annals) ? text.met : `${grouped(done)} / ${grouped(count)}`}</Done>}
          </Item>
        );
      })}
    </>
  );
}
