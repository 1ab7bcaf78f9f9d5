import type { VNode } from 'preact';
import { settingsText } from '../../text/bundles/settings.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { type Fact, Facts } from './parts.tsx';

/** Asked before a save is replaced or deleted. */
export interface Question {
  readonly title: string;
  readonly note?: string | undefined;
  readonly facts: readonly Fact[];
  readonly consequence: string;
  readonly confirm: string;
  onConfirm(): unknown;
}

export function QuestionDialog({ question, onClose }: { question: Question; onClose(): void }): VNode {
  function confirm(): void {
    onClose();
    question.onConfirm();
  }
  return (
    <Dialog title={question.title} onClose={onClose}>
      {question.note && <p class="help">{question.note}</p>}
      {question.facts.length > 0 && <Facts facts={question.facts} />}
      <p class="help">{question.consequence}</p>
      <div class="buttons">
        <Button onClick={onClose}>{settingsText.value.cancel}</Button>
        <Button look="accent" onClick={confirm}>
          {question.confirm}
        </Button>
      </div>
    </Dialog>
  );
}
