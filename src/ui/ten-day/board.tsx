import type { ComponentChildren, VNode } from 'preact';
import type { TenDayGame } from '../../modes/ten-day.ts';
import { trueProfit } from '../../sim/ten-day/coach/choice.ts';
import type { Run } from '../../sim/ten-day/run.ts';
import { reviewText } from '../../text/bundles/coaching.ts';
import { rupiah } from '../../text/numbers.ts';
import { Live } from '../parts/live.tsx';
import { Plan } from './plan.tsx';
import { dayLabel, Stat, Stats } from './stats.tsx';
import { Supplier } from './supplier.tsx';
import { useFreshStart } from './use-fresh-start.ts';

export function DayBadge({ run, genre }: { run: Run; genre: string }): VNode {
  return (
    <p class="badge">
      <strong>
        <Live>{dayLabel(run)}</Live>
      </strong>{' '}
      {genre}
    </p>
  );
}

interface Props {
  game: TenDayGame;
  opening: Run;
  movesAreFinal?: boolean;
  onRestart(): void;
  /** The result's dialog, when it is open. */
  children?: ComponentChildren;
}

/** The dashboard as a challenge or a replay shows it: with true profit in place of "Laba bersih". */
export function Board({ game, opening, movesAreFinal, onRestart, children }: Props): VNode {
  const { run } = game.state.value;
  const columns = useFreshStart<HTMLDivElement>(run);

  return (
    <>
      <Stats run={run}>
        <Stat label={reviewText.value.trueProfit} value={rupiah(trueProfit(opening, run))} />
      </Stats>
      <div class="columns" ref={columns} tabIndex={-1}>
        <Supplier game={game} movesAreFinal={movesAreFinal} />
        <Plan game={game} movesAreFinal={movesAreFinal} onRestart={onRestart} />
      </div>
      {children}
    </>
  );
}
