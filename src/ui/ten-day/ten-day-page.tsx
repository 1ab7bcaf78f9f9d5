import './ten-day-page.css';
import type { VNode } from 'preact';
import { playAgain, tenDayMode } from '../../modes/ten-day.ts';
import { isOver } from '../../sim/ten-day/run.ts';
import { shellText, tenDayText } from '../../text/bundles/front.ts';
import { Live } from '../parts/live.tsx';
import { Footer } from '../shell/footer.tsx';
import type { Services } from '../shell/services.ts';
import { Plan } from './plan.tsx';
import { dayLabel, Stats } from './stats.tsx';
import { Supplier } from './supplier.tsx';
import { useFreshStart } from './use-fresh-start.ts';
import { useResultDialog } from './use-result-dialog.ts';
import { useReviewOffer } from './use-review-offer.ts';

export function TenDayPage({ engine }: Services): VNode {
  const game = engine.open(tenDayMode);
  const status = game.status.value;
  const { run, resultClosed } = game.state.value;
  const Result = useResultDialog(run);
  // Only the build renders it while loading.
  const veil = status === 'ready' || status === 'loading' ? '' : 'blocked';
  const top = useFreshStart<HTMLElement>(run);
  const offersReview = useReviewOffer(engine, run);
  const restart = (): unknown => playAgain(engine);

  return (
    <>
      <header class="masthead" ref={top} tabIndex={-1}>
        <div>
          <h1>{shellText.value.title}</h1>
          <p>{shellText.value.subtitle}</p>
        </div>
        <p class={`badge ${veil}`}>
          <strong>
            <Live>{dayLabel(run)}</Live>
          </strong>{' '}
          {tenDayText.value.genre}
        </p>
      </header>
      <main class={veil}>
        <Stats run={run} />
        <div class="columns">
          <Supplier game={game} />
          <Plan game={game} onRestart={restart} />
        </div>
        {Result && !veil && isOver(run) && !resultClosed && (
          <Result run={run} onRestart={restart} onClose={() => game.act({ type: 'closeResult' })} />
        )}
      </main>
      <Footer offersReview={offersReview} />
    </>
  );
}
