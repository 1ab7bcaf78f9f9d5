import type { VNode } from 'preact';
import type { Report } from '../../../sim/career/shop/report.ts';
import { growthText } from '../../../text/bundles/career/common.ts';
import { Live } from '../../parts/live.tsx';
import { openingsBetween } from '../growth/openings.ts';
import { usePlay } from '../play.ts';

/** The day's new level and achievements. The corner of the screen has no room to list what opened up. */
export function GoodNews({ report: { day, levelBefore } }: { report: Report }): VNode | null {
  const text = growthText.value;
  const { level, achieved } = usePlay().career.growth;
  const earned = achieved.filter((one) => one.day === day).map(({ id }) => text.achievements.names[id]);
  if (level === levelBefore && !earned.length) return null;
  return (
    <div class="tip achieved">
      {level > levelBefore && (
        <p>
          <Live>{text.opened(level, openingsBetween(levelBefore, level))}</Live>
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
