import type { VNode } from 'preact';
import { careerText } from '../../../text/bundles/career/common.ts';
import { newsOf } from '../news.ts';
import { usePlay } from '../play.ts';

/** At the top left, over the roof. */
export function Notices(): VNode {
  return (
    <div class="news" role="log" aria-label={careerText.value.notices.label}>
      {newsOf(usePlay().career).map((item) => (
        <p key={item}>{item}</p>
      ))}
    </div>
  );
}
