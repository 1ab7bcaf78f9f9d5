import type { VNode } from 'preact';
import type { Updates } from '../../pwa/updates.ts';
import { lacksChosenWords } from '../../text/bundle.ts';
import { careerText } from '../../text/bundles/career/common.ts';
import { Button } from '../parts/button.tsx';
import { Notice } from '../shell/notice.tsx';

/** Says why Karier is in Indonesian, to a player who chose another language and has had no network since. */
export function MissingWords({ updates }: { updates: Updates }): VNode | false {
  const text = careerText.value.missingWords;
  return (
    lacksChosenWords() && (
      <div lang="en">
        <Notice message={text.why}>
          <Button onClick={updates.reload}>{text.retry}</Button>
        </Notice>
      </div>
    )
  );
}
