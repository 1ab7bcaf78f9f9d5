import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { CareerAction } from '../../../sim/career/actions.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import type { Happened } from '../play.ts';
import { type Question, usePlay } from '../play.ts';

interface Props {
  action: CareerAction;
  look?: 'accent' | 'dark' | 'green' | 'ghost';
  /** Put first, for a costly or final step. */
  question?: Question | undefined;
  /** Leaves the reason for being disabled unseen until it is tapped, where it would crowd or flicker. */
  quiet?: boolean;
  /** For an action that has a choice still to be made: called in its place once nothing is lacking. */
  instead?(): void;
  onDone?(happened: Happened): void;
  children: ComponentChildren;
}

/** A button that asks the rules whether it can be used, and says what is lacking. */
export function ActionButton({ action, look = 'dark', question, quiet, instead, onDone, children }: Props): VNode {
  const play = usePlay();
  const id = useId();
  const reason = play.whyNot(action);

  async function tap(): Promise<void> {
    if (instead && !reason) return instead();
    const happened = await play.attempt(action, question);
    if (happened) onDone?.(happened);
  }

  return (
    <div class="action">
      <Button look={look} whyNot={reason && id} onClick={tap}>
        {children}
      </Button>
      {reason && (
        <p id={id} class="help" hidden={quiet}>
          <Live>{reason}</Live>
        </p>
      )}
    </div>
  );
}
