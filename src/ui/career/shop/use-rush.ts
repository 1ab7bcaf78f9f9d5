import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { momentOf } from '../../../sim/career/step.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import type { Play } from '../play.ts';
import { questionBefore } from '../questions.ts';

export interface Rush {
  /** Asks, and hurries to the close, or to the next reader who wants advice. */
  begin(): Promise<void>;
  /** A hurry that stopped for a reader goes on once they are answered, and ends if they are put off. */
  afterReader(wasAnswered: boolean): void;
}

export function useRush(play: Play): Rush {
  const stopsForAskers = useSignal(true);
  const isUnderWay = useRef(false);

  async function hurry(askedIn = momentOf(play.career)): Promise<void> {
    const isDone = await play.act({
      type: 'confirm',
      askedIn,
      action: { type: 'rush', ignoreAskers: !stopsForAskers.peek() },
    });
    const [waiting] = isDone ? play.game.state.peek().career.today.askers : [];
    isUnderWay.current = !!waiting;
    play.listeningTo.value = waiting;
  }

  return {
    async begin() {
      const question = questionBefore(play.game.state.peek().career, { type: 'rush', ignoreAskers: true });
      const option = { label: booksText.value.chores.stopForAskers, isOn: stopsForAskers };
      const askedIn = momentOf(play.career);
      if (question && (await play.ask({ ...question, option }))) await hurry(askedIn);
    },
    afterReader(wasAnswered) {
      play.listeningTo.value = undefined;
      isUnderWay.current &&= wasAnswered;
      if (isUnderWay.current) hurry();
    },
  };
}
