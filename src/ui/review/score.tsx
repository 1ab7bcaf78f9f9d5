import type { VNode } from 'preact';
import { costOf } from '../../sim/ten-day/coach/choice.ts';
import { FULL_SKILL, type Review } from '../../sim/ten-day/coach/review.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { rupiah } from '../../text/numbers.ts';
import { Button } from '../parts/button.tsx';

const PRAISE_FROM = [
  [FULL_SKILL, 'flawless'],
  [95, 'sharp'],
  [85, 'sound'],
  [60, 'growing'],
] as const;

function Term({ name, amount }: { name: string; amount: number }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd class={amount < 0 ? 'loss' : amount > 0 ? 'gain' : undefined}>
        {amount > 0 && '+'}
        {rupiah(amount)}
      </dd>
    </div>
  );
}

/** Why the dashboard's "Laba bersih" is another figure. */
function whyNetProfitDiffers(netProfit: number, { days, profit }: Review): string {
  const text = reviewText.value;
  const spent = days.reduce((sum, day) => sum + costOf(day.choice.order), 0);
  const rest = Math.abs(netProfit - spent - profit);
  return [spent && text.netProfit(netProfit, spent), rest && text.netProfitEvents(rest)].filter(Boolean).join(' ');
}

interface Props {
  review: Review;
  netProfit: number | undefined;
  onPlayAgain(): void;
}

export function Score({ review, netProfit, onPlayAgain }: Props): VNode {
  const text = reviewText.value;
  const praise = PRAISE_FROM.find(([from]) => review.skill >= from)?.[1] ?? 'starting';
  return (
    <section class="card stack" aria-labelledby="skill">
      <div class="skill">
        <p class="skill-seal">
          <strong>{review.skill}</strong> {text.outOf(FULL_SKILL)}
        </p>
        <div>
          <h2 id="skill">{text.skill}</h2>
          <p class="help">{text.praise[praise]}</p>
        </div>
      </div>
      <dl class="split">
        <div>
          <dt>{text.best}</dt>
          <dd>{rupiah(review.best)}</dd>
        </div>
        <Term name={text.decisions} amount={-review.decisions} />
        <Term name={text.luck} amount={review.luck} />
        <div>
          <dt>{text.trueProfit}</dt>
          <dd>{rupiah(review.profit)}</dd>
        </div>
      </dl>
      <p class="help">
        {text.splitHelp} {netProfit !== undefined && whyNetProfitDiffers(netProfit, review)}
      </p>
      <Button look="accent" onClick={onPlayAgain}>
        {text.playAgain}
      </Button>
    </section>
  );
}
