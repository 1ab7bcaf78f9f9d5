import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Updates } from '../../pwa/updates.ts';
import { lacksChosenWords, languageOf } from '../../text/bundle.ts';
import { careerText } from '../../text/bundles/career/common.ts';
import { rewordings } from '../follow-language.ts';
import { Button } from '../parts/button.tsx';
import { Notice } from '../shell/notice.tsx';

/** Says why Karier is in Indonesian, to a player whose own language hasn't come, and has it reworded when it has. */
export function MissingWords({ updates }: { updates: Updates }): VNode | false {
  const text = careerText.value.missingWords;
  const isLacking = lacksChosenWords.value;
  const wasLacking = useRef(isLacking);
  const notice = useRef<HTMLDivElement>(null);
  const spoken = languageOf(careerText);

  useLayoutEffect(() => {
    if (wasLacking.current && !isLacking) rewordings.value++;
    wasLacking.current = isLacking;
    // A screen reader would otherwise take the document's language for Karier's.
    notice.current?.closest('.career')?.setAttribute('lang', spoken);
  }, [isLacking, spoken]);

  return (
    isLacking && (
      <div lang="en" ref={notice}>
        <Notice message={text.why}>
          <Button onClick={updates.reload}>{text.retry}</Button>
        </Notice>
      </div>
    )
  );
}
