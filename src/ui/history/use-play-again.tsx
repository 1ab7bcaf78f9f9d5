import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isUnderWay, type Run } from '../../sim/ten-day/run.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { shellText } from '../../text/bundles/front.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { navigate, redirect } from '../router.ts';

/** Where a run's luck is played again. */
interface Again {
  readonly address: string;
  readonly onBoard: Run;
  /** Clears the board of a finished run. */
  makeReady(): Promise<unknown>;
  /** Clears it of one under way. */
  startOver(): Promise<unknown>;
}

/** Leads to day 1, but asks first where the board was left in the middle of a run. */
export function usePlayAgain({ address, onBoard, makeReady, startOver }: Again): {
  playAgain(): void;
  question: VNode | undefined;
} {
  const text = reviewText.value.underWay;
  const [leftOnDay, ask] = useState(0);
  const close = (): void => ask(0);
  // Replacing uses up the dialog's own step in the history.
  const leave = (): void => redirect(address);

  return {
    playAgain: () => (isUnderWay(onBoard) ? ask(onBoard.day) : makeReady().then(() => navigate(address))),
    question: leftOnDay ? (
      <Dialog title={text.title} onClose={close}>
        <p class="help">{text.help(leftOnDay)}</p>
        <Button look="accent" onClick={leave}>
          {text.carryOn(leftOnDay)}
        </Button>
        <div class="buttons">
          <Button onClick={() => startOver().then(leave)}>{text.startOver}</Button>
          <Button onClick={close}>{shellText.value.close}</Button>
        </div>
      </Dialog>
    ) : undefined,
  };
}
