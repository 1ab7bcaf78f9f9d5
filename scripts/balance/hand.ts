import { type CareerAction, perform } from '../../src/sim/career/actions.ts';
import type { Career } from '../../src/sim/career/core/career.ts';
import type { Happening } from '../../src/sim/career/core/happening.ts';
import { endangersBills } from '../../src/sim/career/shop/risk.ts';

/** A scripted player's only way to change a career: the same actions that a tap sends. */
export interface Hand {
  readonly career: Career;
  /** What the last action brought about. */
  readonly happened: readonly Happening[];
  /** False if the rules refuse. */
  try(action: CareerAction): boolean;
  /** As `try`, but heeds the warning about tonight's bills. */
  spend(action: CareerAction): boolean;
}

export type Watcher = (after: Career, action: CareerAction, before: Career, happened: readonly Happening[]) => void;

export function handOn(start: Career, watch?: Watcher): Hand {
  let career = start;
  let happened: readonly Happening[] = [];

  function take(action: CareerAction, wary: boolean): boolean {
    const outcome = perform(career, action);
    if (!outcome.ok || (wary && endangersBills(career, outcome.state))) return false;
    watch?.(outcome.state, action, career, outcome.happened);
    ({ state: career, happened } = outcome);
    return true;
  }

  return {
    get career() {
      return career;
    },
    get happened() {
      return happened;
    },
    try: (action) => take(action, false),
    spend: (action) => take(action, true),
  };
}
