import './review.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import type { Choice } from '../../sim/ten-day/coach/choice.ts';
import { review } from '../../sim/ten-day/coach/review.ts';
import type { Run } from '../../sim/ten-day/run.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { Live } from '../parts/live.tsx';
import { navigate } from '../router.ts';
import { Invitation } from '../shell/invitation.tsx';
import { Chart } from './chart.tsx';
import { Days } from './days.tsx';
import { Lessons } from './lessons.tsx';
import { Score } from './score.tsx';
import { useThinking } from './use-thinking.ts';

interface Props {
  engine: Engine;
  opening: Run;
  choices: readonly Choice[];
  /** The "Laba bersih" that the player was shown, if their board had one. */
  netProfit?: number | undefined;
  onPlayAgain(): void;
}

export function ReviewView({ engine, opening, choices, netProfit, onPlayAgain }: Props): VNode {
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
          <Lessons review={reviewed} />
          <Score review={reviewed} netProfit={netProfit} onPlayAgain={onPlayAgain} />
          <Chart days={reviewed.days} />
          {scoreShown.value ? <Days review={reviewed} /> : <div class="review-wait" />}
          <Invitation engine={engine} go={navigate} />
        </div>
      )}
    </>
  );
}
