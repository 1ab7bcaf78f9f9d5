import type { VNode } from 'preact';
import { openedByLevel } from '../../../sim/career/growth/openings.ts';
import type { Report } from '../../../sim/career/shop/report.ts';
import { growthText } from '../../../text/bundles/career/common.ts';
import { Live } from '../../parts/live.tsx';
import { nameOpenings } from '../openings.ts';
import { usePlay } from '../play.ts';

/** The day's new level and achievements. The corner of the screen has no room to list what opened up. */
export function GoodNews({ report: { day, levelBefore } }: { report: Report }): VNode | null {
  const text = growthText.value;
  const { career } = usePlay();
  const { level } = career.growth;
  const { achieved } = career.goals;
  const opened = nameOpenings(openedByLevel(career, levelBefore));
  const earned = achieved.filter((one) => one.day === day).map(({ id }) => text.achievements.names[id]);
  if (!opened && !earned.length) return null;
  return (
    <div class="tip achieved">
      {opened && (
        <p>
          <Live>{text.opened(level, opened)}</Live>
        </p>
      )}
      {earned.length > 0 && (
        <p>
          <Live>{text.achievements.earned(earned.join(', '))}</Live>
        </p>
      )}
    </div>
  );
}
