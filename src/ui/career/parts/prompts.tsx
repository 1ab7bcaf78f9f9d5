import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { Portrait } from '../../../art/people/figure.tsx';
import { careerText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { subpath } from '../../router.ts';
import { dropRefusal, usePlay } from '../play.ts';

const REMARK_MS = 4000;

export function QuestionDialog(): VNode | null {
  const question = usePlay().question.value;
  if (!question) return null;
  return (
    <Dialog key={question.title} title={question.title} onClose={() => question.answer(false)}>
      {question.faces && (
        <div class="faces">
          {question.faces.map((looks, index) => (
            <Portrait key={index} looks={looks} mood="glad" size={80} />
          ))}
        </div>
      )}
      {question.detail && <p class={question.told ? 'tale' : 'help'}>{question.detail}</p>}
      {question.warning && <p class="error">{question.warning}</p>}
      {question.tips?.map((tip) => (
        <p key={tip} class="tip">
          {tip}
        </p>
      ))}

      {question.gains && <p class="gains">{question.gains}</p>}
      <div class="buttons">
        {!question.told && <Button onClick={() => question.answer(false)}>{careerText.value.cancel}</Button>}
        <Button look="accent" onClick={() => question.answer(true)}>
          {question.confirm}
        </Button>
      </div>
    </Dialog>
  );
}

export function Remark(): VNode {
  const { remark } = usePlay();
  const said = remark.value;
  useLayoutEffect(() => dropRefusal(remark), [subpath.value.join()]);
  useEffect(() => {
    if (!said) return undefined;
    const timer = setTimeout(() => {
      remark.value = undefined;
    }, REMARK_MS);
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <div class="remark" aria-live="polite">
      {said && <p key={said.text}>{said.text}</p>}
    </div>
  );
}
