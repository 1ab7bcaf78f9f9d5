import type { VNode } from 'preact';
import { metTarget, type Run } from '../../sim/ten-day/run.ts';
import { DAYS, TARGET_PROFIT } from '../../sim/ten-day/settings.ts';
import { resultText } from '../../text/bundles/result.ts';
import { rupiah } from '../../text/numbers.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { reputationLabel, Stat } from './stats.tsx';

/** Longer than the gap between two taps of someone hurrying through the last days. */
export const QUIET_MS = 600;

export function Result({ run, onRestart, onClose }: { run: Run; onRestart(): void; onClose(): void }): VNode {
  const text = resultText.value;
  const { icon, title, detail } = metTarget(run) ? text.won : text.lost;
  return (
    <Dialog icon={icon} title={title} quietMs={QUIET_MS} onClose={onClose}>
      <p class="help">{detail(TARGET_PROFIT, DAYS)}</p>
      <div class="stats">
        <Stat label={text.finalProfit} value={rupiah(run.profit)} />
        <Stat label={text.finalReputation} value={reputationLabel(run)} />
      </div>
      <Button look="accent" onClick={onRestart}>
        {text.tryAgain}
      </Button>
    </Dialog>
  );
}
