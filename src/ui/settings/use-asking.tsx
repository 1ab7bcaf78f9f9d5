import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ReplaceResult } from '../../modes/transfer.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { type Message, Said } from './parts.tsx';
import { type Question, QuestionDialog } from './question.tsx';

type Refusal = keyof typeof settingsText.value.refusals;

export interface Asking {
  /** The question, and then what came of it. */
  readonly view: VNode;
  ask(question: Omit<Question, 'onConfirm'>, change: () => Promise<ReplaceResult>, success: string): void;
  refuse(reason: Refusal, field?: string): void;
}

/** For a card that changes saves: it asks, makes one change at a time, and says how that went. */
export function useAsking(onChanged: () => Promise<void>): Asking {
  const asked = useSignal<Question | undefined>(undefined);
  const message = useSignal<Message | undefined>(undefined);
  const busy = useSignal(false);

  function refuse(reason: Refusal, field?: string): void {
    message.value = {
      text: `${settingsText.value.refusals[reason]} ${settingsText.value.unchanged}${field ? ` (${field})` : ''}`,
      failed: true,
    };
  }

  function close(): void {
    asked.value = undefined;
  }

  return {
    view: (
      <>
        <Said message={message.value} />
        {asked.value && <QuestionDialog question={asked.value} onClose={close} />}
      </>
    ),
    refuse,
    ask(question, change, success) {
      if (busy.peek()) return;
      message.value = undefined;
      async function onConfirm(): Promise<void> {
        if (busy.peek()) return;
        busy.value = true;
        message.value = { text: settingsText.value.working };
        const result = await change();
        await onChanged();
        busy.value = false;
        if (result === 'done') message.value = { text: success };
        else refuse(result);
      }
      asked.value = { ...question, onConfirm };
    },
  };
}
