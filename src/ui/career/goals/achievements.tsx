import type { VNode } from 'preact';
import type { AchievementId } from '../../../sim/career/content/achievements.ts';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS } from '../../../sim/career/content/achievements.ts';
import { hasAchieved, progressOf } from '../../../sim/career/goals/achievements.ts';
import { best } from '../../../sim/table.ts';
import { stars } from '../../../text/amounts.ts';
import { goalText, growthText } from '../../../text/bundles/career/common.ts';
import { grouped } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { Done, Item, Meter, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

function Achievement({ id }: { id: AchievementId }): VNode {
  const text = growthText.value.achievements;
  const { career } = usePlay();
  const { of, goal } = ACHIEVEMENTS[id];
  const progress = progressOf(career, id);
  const shown = of === 'rating' ? stars : grouped;
  return (
    <Item title={text.names[id]} detail={goalText.value[of](goal)}>
      {hasAchieved(career, id) ? (
        <Done>{text.done}</Done>
      ) : (
        <div>
          <Meter label={text.names[id]} value={progress} max={goal} />
          <p class="help">
            <Live>{`${shown(progress)} / ${shown(goal)}`}</Live>
          </p>
        </div>
      )}
    </Item>
  );
}

export function Achievements(): VNode {
  const { achieved } = usePlay().career.goals;
  return (
    <Panel title={growthText.value.achievements.title(achieved.length, ACHIEVEMENT_IDS.length)}>
      {ACHIEVEMENT_IDS.map((id) => (
        <Achievement key={id} id={id} />
      ))}
    </Panel>
  );
}

/** The one that is nearest to being earned. */
export function NextAchievement(): VNode | null {
  const { career } = usePlay();
  const left = ACHIEVEMENT_IDS.filter((id) => !hasAchieved(career, id));
  const nearest = best(left, (id) => progressOf(career, id) / ACHIEVEMENTS[id].goal);
  return nearest ? <Achievement id={nearest} /> : null;
}
