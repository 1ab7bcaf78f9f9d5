import type { VNode } from 'preact';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, hasAchieved, progressOf } from '../../../sim/career/growth/achievements.ts';
import { stars } from '../../../text/career/amounts.ts';
import { growthText } from '../../../text/career/growth.ts';
import { grouped } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { Done, Item, Meter, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

export function Achievements(): VNode {
  const text = growthText.achievements;
  const { career } = usePlay();
  return (
    <Panel title={text.title(career.growth.achieved.length, ACHIEVEMENT_IDS.length)}>
      {ACHIEVEMENT_IDS.map((id) => {
        const { of, goal } = ACHIEVEMENTS[id];
        const progress = progressOf(career, id);
        const shown = of === 'rating' ? stars : grouped;
        return (
          <Item key={id} title={text.names[id]} detail={text.goals[of](goal)}>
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
      })}
    </Panel>
  );
}
