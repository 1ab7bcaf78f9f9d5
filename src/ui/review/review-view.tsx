import './review.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Choice } from '../../sim/ten-day/coach/choice.ts';
import { review } from '../../sim/ten-day/coach/review.ts';
import type { Run } from '../../sim/ten-day/run.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { Live } from '../parts/live.tsx';
import { Chart } from './chart.tsx';
import { Days } from './days.tsx';
import { Score } from './score.tsx';
import { useThinking } from './use-thinking.ts';

interface Props {
  opening: Run;
  choices: readonly Choice[];
  onPlayAgain(): void;
}

export function ReviewView({ opening, choices, onPlayAgain }: Props): VNode {
  const text = reviewText.value;
  const reviewed = useThinking(JSON.stringify([opening, choices]), () => review(opening, choices));
  // The days are most of the page. Drawn a frame after the score, they hold up neither it nor a tap.
  const scoreShown = useSignal(false);
  useEffect(() => {
    scoreShown.value = !!reviewed;
  }, [reviewed]);

  return (
    <>
      <p class={reviewed ? 'unseen' : 'card help review-wait'} aria-live="polite">
        <Live>{reviewed ? `${text.skill} ${reviewed.skill}` : text.thinking}</Live>
      </p>
      {reviewed && (
        // Keyed, so that none of its text outlives the run that it tells of.
        <div class="review" key={`${opening.seed} ${reviewed.profit}`}>
          <Score review={reviewed} onPlayAgain={onPlayAgain} />
          <Chart days={reviewed.days} />
          {scoreShown.value ? <Days days={reviewed.days} /> : <div class="review-wait" />}
        </div>
      )}
    </>
  );
}
