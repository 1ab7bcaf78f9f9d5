import type { VNode } from 'preact';
import type { Engine } from '../../engine/engine.ts';
import { isPractice, type Result } from '../../sim/ten-day/challenge/challenge.ts';
import { openingOf } from '../../sim/ten-day/challenge/opening.ts';
import { percentOfPar, starsFor } from '../../sim/ten-day/challenge/stars.ts';
import { trueProfit } from '../../sim/ten-day/coach/choice.ts';
import { isOver, type Run } from '../../sim/ten-day/run.ts';
import { challengeText, reviewText } from '../../text/bundles/coaching.ts';
import { shellText } from '../../text/bundles/front.ts';
import { rupiah } from '../../text/numbers.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Share } from '../parts/share.tsx';
import { redirect } from '../router.ts';
import { Invitation } from '../shell/invitation.tsx';
import { addresses } from '../ten-day/addresses.ts';
import { QUIET_MS } from '../ten-day/result.tsx';
import { Stat } from '../ten-day/stats.tsx';
import { shareText } from './share-text.ts';
import { Stars } from './stars.tsx';

interface Props {
  engine: Engine;
  /** The run on the board. Unless that is finished practice, the dialog tells of the first attempt. */
  run: Run;
  /** The date's first attempt. */
  result: Result;
  par: number;
  /** As it stood on the result's own date. 0 where that was played too late to count. */
  streak: number;
  onRestart(): void;
  onClose(): void;
}

export function ResultDialog({ engine, run, result, par, streak, onRestart, onClose }: Props): VNode {
  const text = challengeText.value;
  const practice = isOver(run) && isPractice(result, run);
  const profit = practice ? trueProfit(openingOf(result.date), run) : result.profit;
  const stars = starsFor(profit, par);
  return (
    <Dialog title={text.titles[stars - 1] ?? ''} quietMs={QUIET_MS} onClose={onClose}>
      <p class="stars-won">
        <Stars count={stars} />
      </p>
      <p class="help">{text.compared(percentOfPar(profit, par))}</p>
      <div class="stats">
        <Stat label={reviewText.value.trueProfit} value={rupiah(profit)} />
        <Stat label={text.coachProfit} value={rupiah(par)} />
      </div>
      {practice && <p class="tip">{text.firstCounts(result.profit)}</p>}
      {!practice && streak > 0 && <p class="tip">{text.streakOf(streak)}</p>}
      <Share
        label={practice ? text.share.first : text.share.button}
        message={shareText(result, par, streak)}
        draw={() => import('./result-picture.ts').then((module) => module.resultPicture(result, par, streak))}
      />
      <div class="buttons">
        {/* Replacing uses up the dialog's own step in the history. */}
        <Button onClick={() => redirect(addresses.challengeReview(result.date, practice))}>{text.toReview}</Button>
        {run.log.length > 0 && <Button onClick={onRestart}>{isOver(run) ? text.practise : text.startOver}</Button>}
        <Button onClick={onClose}>{shellText.value.close}</Button>
      </div>
      <Invitation engine={engine} go={redirect} />
    </Dialog>
  );
}
