import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { openAll } from '../../modes/portable.ts';
import { noteStanding } from '../../modes/standing.ts';
import type { ReplaceResult } from '../../modes/transfer.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { type Message, Said } from './parts.tsx';
import { type Question, QuestionDialog } from './question.tsx';
import type { EarlierView } from './use-earlier.ts';

type Refusal = keyof typeof settingsText.value.refusals;

export interface Proposal {
  readonly question: Omit<Question, 'onConfirm'>;
  /** The keys of the modes that it would replace, and the ids of the earlier saves that it would take. */
  readonly concerns: { readonly modes: readonly string[]; readonly earlier: readonly string[] };
  change(): Promise<ReplaceResult>;
  readonly success: string;
}

export interface Asking {
  /** The question, and then what came of it. */
  readonly view: VNode;
  ask(proposal: Proposal): Promise<void>;
  refuse(reason: Refusal, field?: string): void;
}

const SLOW_MS = 3000;

/**
 * For a card that changes saves: it asks, makes one change at a time, and says how that went.
 * A question is withdrawn when a save that it concerns changes.
 */
export function useAsking(engine: Engine, earlier: EarlierView): Asking {
  const asked = useSignal<(Question & { stands(): boolean }) | undefined>(undefined);
  const message = useSignal<Message | undefined>(undefined);
  const busy = useSignal(false);

  function refuse(reason: Refusal, field?: string): void {
    message.value = {
      text: `${settingsText.value.refusals[reason]} ${settingsText.value.unchanged}${field ? ` (${field})` : ''}`,
      failed: reason !== 'same',
    };
  }

  function close(): void {
    asked.value = undefined;
  }

  async function whileBusy(work: () => Promise<void>): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    message.value = { text: settingsText.value.working };
    const timer = setTimeout(() => {
      message.value = { text: settingsText.value.slow };
    }, SLOW_MS);
    await work().finally(() => {
      clearTimeout(timer);
      busy.value = false;
    });
  }

  async function carryOut({ change, success }: Proposal, stands: () => boolean): Promise<void> {
    // A tab that was frozen has missed the news.
    await engine.saveAll();
    const result = stands() ? await change() : 'changed';
    await earlier.refresh();
    if (result === 'done') message.value = { text: success };
    else refuse(result);
  }

  async function put(proposal: Proposal): Promise<void> {
    const { modes, earlier: ids } = proposal.concerns;
    await openAll(engine);
    const areModesUnchanged = noteStanding(engine, modes);
    const stands = (): boolean => areModesUnchanged() && ids.every(earlier.has);
    message.value = undefined;
    asked.value = { ...proposal.question, stands, onConfirm: () => whileBusy(() => carryOut(proposal, stands)) };
  }

  const isWithdrawn = !!asked.value && !asked.value.stands();
  useLayoutEffect(() => {
    if (!isWithdrawn) return;
    close();
    refuse('changed');
  }, [isWithdrawn]);

  return {
    view: (
      <>
        <Said message={message.value} />
        {asked.value && <QuestionDialog question={asked.value} onClose={close} />}
      </>
    ),
    refuse,
    ask: (proposal) => whileBusy(() => put(proposal)),
  };
}
